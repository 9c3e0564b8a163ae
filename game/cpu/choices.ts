/** Picking a move by what it does: how far it reaches, how soon it hits, how safe it is. */
import { reachesAirborne } from '#game/sim/juggle.ts';
import { type Kit, type Move, NO_MOVE } from '#game/sim/moves.ts';
import type { Sighting } from './perception.ts';
import type { Random } from './random.ts';

/** At this disadvantage a blocked move can be punished by a jab. */
const PUNISHABLE = -10;
/** What a launch and a knockdown are worth beyond their own damage. */
const WORTH = { launch: 30, knockdown: 6, knockback: 8 } as const;
const FILLER_HITS = 3;
/** Kept in hand, because the opponent has moved since it was seen. */
const RANGE_MARGIN = 40;

/** The moves that can be started now and would land at this distance. */
export function movesInRange(kit: Kit, distance: number, rising: boolean): Move[] {
  return kit.moves.filter(
    (move) =>
      move.after === NO_MOVE &&
      (move.stance !== 'rising' || rising) &&
      move.reach + move.advance - RANGE_MARGIN >= distance,
  );
}

/** The most rewarding move that lands within `frames`. */
export function bestPunisher(moves: Move[], frames: number, crouching: boolean): Move | undefined {
  return best(
    moves.filter(
      (move) =>
        move.stance !== 'dashing' &&
        move.startup <= frames &&
        !(crouching && move.level === 'high'),
    ),
    (move) => move.damage + (typeof move.onHit === 'number' ? 0 : WORTH[move.onHit]),
  );
}

/** The move that soonest gets under an expected high, since a quick one can be plus on block. */
export function ducker(moves: Move[], expected: Move | undefined): Move | undefined {
  if (expected?.level !== 'high') return undefined;
  return best(
    moves.filter((move) => move.stance === 'any' && move.ducks !== null),
    (move) => -(move.ducks?.[0] ?? 0) - move.startup,
  );
}

/** Keeps the opponent up for the first hits, then ends with the heaviest that still connects. */
export function juggler(moves: Move[], opponent: Sighting): Move | undefined {
  const connecting = moves.filter((move) => {
    const height = opponent.heightIn(move.startup);
    return move.stance === 'any' && height > 0 && reachesAirborne(move.level, height);
  });
  const fillers = connecting.filter((move) => move.onHit !== 'knockdown');
  return opponent.juggleHits < FILLER_HITS && fillers.length > 0
    ? best(fillers, (move) => move.damage - move.recovery)
    : best(connecting, (move) => move.damage);
}

/** An attack on an opponent who can still defend. */
export function poke(
  moves: Move[],
  opponent: Sighting,
  judgement: number,
  random: Random,
): Move | undefined {
  return random.weighted(moves, (move) => {
    if (opponent.action === 'lying') return move.hitsGrounded ? 1 : 0;
    const beatsStance =
      (opponent.action === 'crouch' && move.level === 'mid') ||
      (opponent.action === 'walkBack' && move.level === 'low') ||
      (opponent.action.startsWith('sidestep') && move.tracks === 'both');
    const merits = [move.onBlock > PUNISHABLE, move.startup <= 15, move.level === 'mid'];
    const merit = merits.filter(Boolean).length + (beatsStance ? 3 : 0);
    return 2 + judgement * merit * merit;
  });
}

/** A way to go on with a string. With judgement, it leaves out those that can be punished. */
export function followUp(kit: Kit, after: number, wary: boolean, random: Random): Move | undefined {
  const options = kit.moves.filter((move) => move.after === after);
  return random.weighted(options, (move) => (wary && move.onBlock <= PUNISHABLE ? 0 : 1));
}

function best(moves: Move[], worth: (move: Move) => number): Move | undefined {
  return moves.toSorted((one, other) => worth(other) - worth(one))[0];
}
