/** Light on a fighter's own outline: red in rage, white under armour, and a flash when struck. */
import { Color, MathUtils, type MeshStandardMaterial } from 'three';
import { EFFECTS } from '../../content/effects/library.ts';
import { moveOfPose } from '../../content/pose-facts.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { FighterSnapshot, ImpactKind, Side, Snapshot } from '../../sim/snapshot.ts';
import { ageOf, flourishShare } from '../moments.ts';
import { colourOf } from './particles.ts';
import { burning, RAGE_COLOUR } from './rage.ts';

const ARMOUR_COLOUR = new Color('#cfe4ff');
const FLASH_TICKS = 9;
const FLASH_STRENGTHS: Partial<Record<ImpactKind, number>> = { block: 0.15, armour: 5 };
const USUAL_FLASH = 0.6;
const PULSE_TICKS = 50;

const OUTLINE = /* glsl */ `
float grazing = 1.0 - abs(dot(normal, normalize(vViewPosition)));
totalEmissiveRadiance += glow * (0.03 + 1.6 * grazing * grazing * grazing);
`;

/** Returns the colour that the materials' outlines glow with from now on. Black is none. */
export function addGlow(materials: readonly MeshStandardMaterial[]): Color {
  const glow = new Color('black');
  for (const material of materials) {
    material.onBeforeCompile = (shader) => {
      const anchor = '#include <emissivemap_fragment>';
      shader.uniforms.glow = { value: glow };
      shader.fragmentShader = `uniform vec3 glow;\n${shader.fragmentShader.replace(anchor, anchor + OUTLINE)}`;
    };
  }
  return glow;
}

/** From 0 to 1, through the frames on which the fighter's move has armour. */
function armoured({ pose, phase }: FighterSnapshot): number {
  const move = moveOfPose(pose);
  if (!move?.armour || move.rage) return 0;
  const [at, from] = [phase / PHASE_UNIT, move.armour[0] / move.startup];
  return MathUtils.smoothstep(at, from - 0.1, from) - MathUtils.smoothstep(at, 1, 2);
}

export function glowOf(snapshot: Snapshot, side: Side): Color {
  const fighter = snapshot.fighters[side];
  const glow = new Color('black');
  const add = (colour: Color, strength: number): Color =>
    glow.add(colour.clone().multiplyScalar(strength));

  const pulse = 0.8 + 0.25 * Math.sin((2 * Math.PI * snapshot.tick) / PULSE_TICKS);
  add(RAGE_COLOUR, pulse * burning(fighter) + flourishShare(fighter));
  add(ARMOUR_COLOUR, 0.8 * armoured(fighter));
  const impact = snapshot.impacts.find(({ victim }) => victim === side);
  if (!impact) return glow;
  const left = Math.max(1 - ageOf(impact, snapshot) / FLASH_TICKS, 0);
  return add(
    colourOf(EFFECTS[impact.kind].colour),
    left * (FLASH_STRENGTHS[impact.kind] ?? USUAL_FLASH),
  );
}
