/** The animations of every pose. */

import boxerKicks from './boxer/kicks.json' with { type: 'json' };
import boxerPunches from './boxer/punches.json' with { type: 'json' };
import floor from './floor.json' with { type: 'json' };
import grapplerKicks from './grappler/kicks.json' with { type: 'json' };
import grapplerPunches from './grappler/punches.json' with { type: 'json' };
import kickerKicks from './kicker/kicks.json' with { type: 'json' };
import kickerPunches from './kicker/punches.json' with { type: 'json' };
import { loadAnimations } from './load.ts';
import movement from './movement.json' with { type: 'json' };
import reactions from './reactions.json' with { type: 'json' };
import stances from './stances.json' with { type: 'json' };
import throws from './throws.json' with { type: 'json' };

export const ANIMATION_FILES = {
  stances,
  animations: {
    ...boxerPunches,
    ...boxerKicks,
    ...kickerKicks,
    ...kickerPunches,
    ...grapplerPunches,
    ...grapplerKicks,
    ...movement,
    ...reactions,
    ...floor,
    ...throws,
  },
};

export const ANIMATIONS = loadAnimations(ANIMATION_FILES);
