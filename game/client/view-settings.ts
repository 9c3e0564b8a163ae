/** From the game's state to what its picture is told. */
import type { ViewSettings } from '#game/view/view-settings.ts';
import { cornersOf } from './bout.ts';
import { boutOn, type GameState, reducesMotion } from './screens.ts';

export function viewSettingsOf(state: GameState): ViewSettings {
  const { preferences, debugLayers, screen } = state;
  const { shadows, resolutionScale, cullingDistance, splatBudget, damageNumbers } = preferences;
  const bout = boutOn(screen);
  const isMirrored = bout?.remote?.isMirrored ?? false;
  const names = bout ? cornersOf(bout).map(({ name, player }) => name ?? player.toUpperCase()) : [];
  const moves = !reducesMotion(state);
  return {
    ...{ shadows, resolutionScale, cullingDistance, splatBudget, damageNumbers, debugLayers },
    shake: moves && preferences.shake,
    cutscenes: moves && preferences.cutscenes,
    names: isMirrored ? names.toReversed() : names,
    isMirrored,
  };
}
