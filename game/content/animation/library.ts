/** The animations that all fighters share. */
import kicks from './kicks.json' with { type: 'json' };
import { loadAnimations } from './load.ts';
import movement from './movement.json' with { type: 'json' };
import punches from './punches.json' with { type: 'json' };
import reactions from './reactions.json' with { type: 'json' };
import stances from './stances.json' with { type: 'json' };

export const ANIMATION_FILES = {
  stances,
  animations: { ...movement, ...reactions, ...punches, ...kicks },
};

export const ANIMATIONS = loadAnimations(ANIMATION_FILES);
