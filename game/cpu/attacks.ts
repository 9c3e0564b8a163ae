/** A fighter's moves and strings, as the CPU weighs them. */
import { type HitResult, type Kit, type Move, NO_MOVE } from '#game/sim/moves.ts';

/** An opener, alone or with follow-ups. */
export interface Attack {
  readonly opener: Move;
  readonly last: Move;
  readonly hits: readonly Move[];
  /** The furthest that the opener lands from. */
  readonly range: number;
  /** Whether every hit is certain once the first has landed. */
  readonly isNatural: boolean;
}

/** At this disadvantage a blocked move can be punished by a jab. */
export const PUNISHABLE = -10;

/** What taking the opponent off their feet is worth, beside the damage. */
const WORTH = { launch: 32, knockback: 10, knockdown: 6 } as const;

export function attacksOf(kit: Kit): Attack[] {
  const grow = (attack: Attack): Attack[] => [
    attack,
    ...followUpsOf(kit, attack.last).flatMap((move) =>
      grow({
        ...attack,
        last: move,
        hits: [...attack.hits, move],
        isNatural: attack.isNatural && landsInStun(attack.last, move),
      }),
    ),
  ];
  return kit.moves
    .filter(({ after }) => after === NO_MOVE)
    .flatMap((opener) => {
      const range = opener.reach + opener.advance;
      return grow({ opener, last: opener, hits: [opener], range, isNatural: true });
    });
}

export function followUpsOf(kit: Kit, move: Move): Move[] {
  const index = kit.moves.indexOf(move);
  return kit.moves.filter(({ after }) => after === index);
}

export function worthOf({ hits, last }: Attack, isCounter: boolean): number {
  const result: HitResult = isCounter && hits.length === 1 ? last.onCounter : last.onHit;
  const damage = hits.reduce((sum, move) => sum + move.damage, 0);
  return damage + (typeof result === 'number' ? result / 2 : WORTH[result]);
}

function landsInStun({ onHit, recovery }: Move, next: Move): boolean {
  return typeof onHit === 'number' && !next.blockableOnHit && next.startup <= recovery + onHit;
}
