/** The words in a fight's picture: name tags, damage numbers, and the name of a prop within reach. */
import { Group, MathUtils, type Object3D, type Vector3 } from 'three';
import type { ImpactKind, Side, Snapshot } from '../../sim/snapshot.ts';
import type { Joints } from '../body/skeleton.ts';
import { onwardsOf, originOf } from '../effects/sparks.ts';
import { ageOf } from '../moments.ts';
import type { Piece } from '../props/furniture.ts';
import { Text } from './text.ts';

const { smoothstep } = MathUtils;

const SIDES = [0, 1] as const;
const CORNER_COLOURS = ['#ff8577', '#7cc6ff'] as const;
/** Ticks into a round at which the name tags fade. */
const TAGS_FADE = [60, 90] as const;
/** Metres. */
const TAG = { size: 0.13, above: 0.2 };
const NUMBER = { ticks: 42, size: 0.15, mostSize: 0.27, aside: 0.42, rise: 0.3, heavy: 35 };
const NUMBER_COLOURS: Partial<Record<ImpactKind, string>> = {
  counterHit: '#ff5a45',
  punish: '#dd8cff',
  armour: '#b9c2d6',
};

export class Captions extends Group {
  showsDamage = true;
  readonly #tags = SIDES.map((side) => new Text({ size: TAG.size, colour: CORNER_COLOURS[side] }));
  readonly #numbers = SIDES.map(() => new Text({ size: NUMBER.size, alignment: [0.5, 0.5] }));
  readonly #prompts: readonly (readonly [Piece, Text])[];

  constructor(pieces: readonly Piece[]) {
    super();
    this.#prompts = pieces.map((piece) => {
      const text = new Text({ size: 0.11, colour: '#ffc93c' });
      text.isOnTop = false;
      text.words = `${piece.name.toLocaleUpperCase()}\n▼`;
      text.position.copy(piece.middle).setY(piece.height + 0.06);
      return [piece, text];
    });
    this.add(...this.#numbers, ...this.#prompts.map(([, text]) => text));
  }

  /** All that it may come to show. */
  get vocabulary(): string[] {
    const texts = [...this.#tags, ...this.#prompts.map(([, text]) => text)];
    return ['0123456789', ...texts.flatMap(({ words }) => words.split('\n'))];
  }

  callFighters(names: readonly string[]): void {
    for (const [side, tag] of this.#tags.entries()) tag.words = names[side] ?? '';
  }

  /** Each fighter's model carries its own tag. */
  pinTags(models: readonly Object3D[]): void {
    for (const [side, tag] of this.#tags.entries()) models[side]?.add(tag);
  }

  /** `right` is screen-right. A cutscene has no tags and no prompts. */
  follow(
    snapshot: Snapshot,
    bodies: readonly [Joints, Joints],
    right: Vector3,
    isCutscene: boolean,
  ): void {
    const { phase, phaseTicks, fighters } = snapshot;
    const fighting = phase === 'fight' ? 1 - smoothstep(phaseTicks, ...TAGS_FADE) : 0;
    for (const side of SIDES) {
      const tag = this.#tags[side];
      if (!tag) continue;
      tag.opacity = isCutscene ? 0 : phase === 'intro' ? 1 : fighting;
      tag.position.y = bodies[side].head.y + TAG.above - fighters[side].y / 1000;
      this.#count(side, snapshot, bodies[side], right);
    }
    for (const [{ index }, text] of this.#prompts) {
      text.visible =
        !isCutscene && (fighters[0].reachable === index || fighters[1].reachable === index);
    }
  }

  #count(side: Side, snapshot: Snapshot, joints: Joints, right: Vector3): void {
    const text = this.#numbers[side];
    if (!text) return;
    const impact = snapshot.impacts.find(({ victim }) => victim === side);
    const lived = impact && impact.damage > 0 ? ageOf(impact, snapshot) / NUMBER.ticks : 1;
    text.visible = this.showsDamage && lived < 1;
    if (!impact || !text.visible) return;
    const flown = 1 - (1 - lived) ** 3;
    const pop = 1 + 0.5 * (1 - smoothstep(lived, 0, 0.15));
    text.words = String(impact.damage);
    text.colour.set(NUMBER_COLOURS[impact.kind] ?? '#ffe9b8');
    text.opacity = 1 - smoothstep(lived, 0.7, 1);
    text.size =
      pop * MathUtils.lerp(NUMBER.size, NUMBER.mostSize, Math.min(impact.damage / NUMBER.heavy, 1));
    const aside = onwardsOf(snapshot.fighters[side], right) * NUMBER.aside * (1 + 0.5 * flown);
    text.position.copy(originOf(impact, joints)).addScaledVector(right, aside);
    text.position.y += NUMBER.rise * flown;
  }
}
