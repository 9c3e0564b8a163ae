/** A course's gates, and the arrows on the floor that lead to the next. */
import { Color, MathUtils, Vector3 } from 'three';
import { EFFECTS } from '../../content/effects/library.ts';
import { GATE_RADII, type GateSnapshot, type Snapshot } from '../../sim/snapshot.ts';
import { UP } from '../body/skeleton.ts';
import { colourOf, type Particles } from '../effects/particles.ts';
import { drawStroke } from './stroke.ts';

/** Metres. */
export const TARGET_HEIGHT = 1.25;
const TARGET_SIZE = [0.16, 0.27] as const;
const ARROWS = { spacing: 0.45, half: 0.11, width: 0.045, first: 0.5, last: 0.5, most: 12 };
const ARROW_TICKS = 24;
/** Of the stop after the next. */
const FAINT = 0.3;
const FINISH_COLOUR = new Color('#ffffff');

const [place, way, side] = [new Vector3(), new Vector3(), new Vector3()];
const [tip, wing] = [new Vector3(), new Vector3()];

const colourOfGate = ({ kind, isLast }: GateSnapshot): Color =>
  isLast && kind === 'checkpoint' ? FINISH_COLOUR : colourOf(EFFECTS[kind].colour);

export function playGates(particles: Particles, snapshot: Snapshot): void {
  for (const [seed, gate] of (snapshot.gates ?? []).entries()) {
    const { kind, turn, passed, percent } = gate;
    const colour = colourOfGate(gate);
    place.set(gate.x / 1000, 0, gate.z / 1000);
    if (turn === 0 || turn === 1) {
      const opacity = turn === 1 ? FAINT : kind === 'hazard' && percent < 100 ? percent / 300 : 1;
      const cue = { origin: place, age: snapshot.tick, seed, colour, opacity };
      if (kind === 'target') playTarget(particles, gate, snapshot, cue);
      else particles.play(EFFECTS[kind], { ...cue, size: GATE_RADII[kind] / 1000 });
    }
    if (passed === null) continue;
    const origin = place.setY(kind === 'target' && gate.prop < 0 ? TARGET_HEIGHT : 0.5);
    particles.play(EFFECTS.cleared, { origin, age: passed, seed, colour, size: 0.8 });
  }
  const next = snapshot.gates?.find(({ turn }) => turn === 0);
  if (next && next.kind !== 'boost' && next.kind !== 'hazard') pointTo(particles, next, snapshot);
}

/** On a post, or over its piece of furniture. It shrinks as it is worn down. */
function playTarget(
  particles: Particles,
  { prop, percent }: GateSnapshot,
  { props }: Snapshot,
  cue: { origin: Vector3; age: number; colour: Color; opacity: number },
): void {
  const { origin, opacity, colour } = cue;
  const piece = props[prop];
  if (piece && piece.status !== 'standing') return;
  particles.play(EFFECTS.beacon, { ...cue, size: piece ? 0.5 : 0.3 });
  tip.copy(origin).setY(piece ? piece.y / 1000 : TARGET_HEIGHT);
  if (!piece) drawStroke(particles, [origin, tip], particles.right, 0.025, { colour, opacity });
  const size = MathUtils.lerp(...TARGET_SIZE, percent / 100);
  particles.play(EFFECTS.target, { ...cue, origin: tip, size, standoff: piece ? 0.4 : 0.05 });
}

/** The arrows keep their places on the way to the gate, however the runner moves along it. */
function pointTo(particles: Particles, gate: GateSnapshot, { fighters, tick }: Snapshot): void {
  place.set(gate.x / 1000, 0.02, gate.z / 1000);
  way.set((gate.x - fighters[0].x) / 1000, 0, (gate.z - fighters[0].z) / 1000);
  const length = way.length();
  side.crossVectors(UP, way.normalize());
  const colour = colourOfGate(gate);
  const drift = 1 - (tick % ARROW_TICKS) / ARROW_TICKS;
  const farthest = Math.floor((length - ARROWS.first - ARROWS.last) / ARROWS.spacing);
  for (let arrow = Math.max(farthest - ARROWS.most, 0); arrow <= farthest; arrow++) {
    const before = ARROWS.last + (arrow + drift) * ARROWS.spacing;
    const room = Math.min(before - ARROWS.last, length - ARROWS.first - before);
    const opacity = MathUtils.smoothstep(room, 0, ARROWS.spacing);
    tip.copy(place).addScaledVector(way, -before);
    for (const hand of [-1, 1]) {
      wing
        .copy(tip)
        .addScaledVector(way, -ARROWS.half)
        .addScaledVector(side, hand * 1.6 * ARROWS.half);
      drawStroke(particles, [wing, tip], way, ARROWS.width, { colour, opacity });
    }
  }
}
