/** The animations of every pose, for each base fighter. */

import boxerHooks from './boxer/hooks.json' with { type: 'json' };
import boxerKicks from './boxer/kicks.json' with { type: 'json' };
import boxerManner from './boxer/manner.json' with { type: 'json' };
import boxerStraights from './boxer/straights.json' with { type: 'json' };
import boxerUppercuts from './boxer/uppercuts.json' with { type: 'json' };
import floor from './floor.json' with { type: 'json' };
import grapplerCharges from './grappler/charges.json' with { type: 'json' };
import grapplerClubs from './grappler/clubs.json' with { type: 'json' };
import grapplerKicks from './grappler/kicks.json' with { type: 'json' };
import grapplerManner from './grappler/manner.json' with { type: 'json' };
import grapplerPunches from './grappler/punches.json' with { type: 'json' };
import kickerKicks from './kicker/kicks.json' with { type: 'json' };
import kickerLeaps from './kicker/leaps.json' with { type: 'json' };
import kickerManner from './kicker/manner.json' with { type: 'json' };
import kickerPunches from './kicker/punches.json' with { type: 'json' };
import kickerSpins from './kicker/spins.json' with { type: 'json' };
import { loadAnimations } from './load.ts';
import movement from './movement.json' with { type: 'json' };
import type { Animations } from './pose.ts';
import props from './props.json' with { type: 'json' };
import reactions from './reactions.json' with { type: 'json' };
import stances from './stances.json' with { type: 'json' };
import throws from './throws.json' with { type: 'json' };

export const ANIMATION_FILES = {
  shared: { stances, animations: { ...movement, ...reactions, ...floor, ...throws, ...props } },
  bases: {
    boxer: {
      ...boxerManner,
      strikes: { ...boxerStraights, ...boxerHooks, ...boxerUppercuts, ...boxerKicks },
    },
    kicker: {
      ...kickerManner,
      strikes: { ...kickerPunches, ...kickerKicks, ...kickerSpins, ...kickerLeaps },
    },
    grappler: {
      ...grapplerManner,
      strikes: { ...grapplerPunches, ...grapplerClubs, ...grapplerKicks, ...grapplerCharges },
    },
  },
};

const LIBRARY = loadAnimations(ANIMATION_FILES);

/** `base` is the id of a built-in fighter. */
export function animationsOf(base: string): Animations {
  const animations = LIBRARY.get(base);
  if (!animations) {
    throw new Error(`there is no base fighter "${base}", only ${[...LIBRARY.keys()].join(', ')}`);
  }
  return animations;
}
