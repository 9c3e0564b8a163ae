/** Its message is for the player, and names the cause. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}

export const newerReplay = (noun = 'replay'): ReplayError =>
  new ReplayError(`This ${noun} was saved by a newer version of the game.`);
