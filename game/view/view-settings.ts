/** What a player can set of the picture. It needs no three.js, so menus can import it. */
import { type DebugLayer, FIRST_SETTINGS, type Settings } from '#contracts/preferences.ts';

export interface ViewSettings
  extends Pick<
    Settings,
    | 'shadows'
    | 'resolutionScale'
    | 'cullingDistance'
    | 'splatBudget'
    | 'shake'
    | 'cutscenes'
    | 'damageNumbers'
  > {
  readonly debugLayers: readonly DebugLayer[];
  /** For the tags over the fighters. */
  readonly names: readonly string[];
  /** The page shows the canvas in a mirror. */
  readonly isMirrored: boolean;
}

export const FIRST_VIEW_SETTINGS: ViewSettings = {
  ...FIRST_SETTINGS,
  debugLayers: [],
  names: [],
  isMirrored: false,
};
