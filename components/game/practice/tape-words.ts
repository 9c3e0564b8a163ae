import { type Tape, TICKS_PER_SECOND } from '#game/client/index.ts';
import type { Character } from '#game/content/character.ts';

export function seconds(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
}

/** The moves on a tape in notation, such as `1,2 › df+2`. */
export function movesOn({ moves }: Tape, { moveList }: Character): string {
  const strings = moves.flatMap((move, order) => {
    const goesOn = moveList[moves[order + 1] ?? -1]?.move.after === move;
    return goesOn ? [] : (moveList[move]?.commands.join(',') ?? []);
  });
  return strings.join(' › ') || 'Movement only';
}
