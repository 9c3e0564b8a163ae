/** From the game's state to what its picture is told. */
import { FIRST_VIEW_SETTINGS, type ViewSettings } from '#game/view/view-settings.ts';
import { cornersOf } from './bout.ts';
import { boutOn, type GameState, reducesMotion } from './screens.ts';

/** With no names, and no debug layers. */
export function pictureSettingsOf(
  state: Pick<GameState, 'preferences' | 'prefersStillness'>,
): ViewSettings {
  const {
    shadows,
    resolutionScale,
    cullingDistance,
    splatBudget,
    damageNumbers,
    shake,
    cutscenes,
  } = state.preferences;
  const moves = !reducesMotion(state);
  return {
    ...FIRST_VIEW_SETTINGS,
    ...{ shadows, resolutionScale, cullingDistance, splatBudget, damageNumbers },
    shake: moves && shake,
    cutscenes: moves && cutscenes,
  };
}

export function viewSettingsOf(state: GameState): ViewSettings {
  const bout = boutOn(state.screen);
  const isMirrored = bout?.remote?.isMirrored ?? false;
  const corners = bout && bout.mode !== 'trial' ? cornersOf(bout) : [];
  const names = corners.map(({ name, player }) => name ?? player.toUpperCase());
  const { debugLayers } = state;
  return {
    ...pictureSettingsOf(state),
    debugLayers,
    isMirrored,
    names: isMirrored ? names.toReversed() : names,
  };
}
