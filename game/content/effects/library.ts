/** The game's effects. One that has the name of a kind of impact plays where that lands. */

import type { Effect } from '#contracts/effect.ts';
import armour from './armour.yaml' with { type: 'text' };
import beacon from './beacon.yaml' with { type: 'text' };
import block from './block.yaml' with { type: 'text' };
import boost from './boost.yaml' with { type: 'text' };
import checkpoint from './checkpoint.yaml' with { type: 'text' };
import cleared from './cleared.yaml' with { type: 'text' };
import counterHit from './counter-hit.yaml' with { type: 'text' };
import footDust from './foot-dust.yaml' with { type: 'text' };
import grab from './grab.yaml' with { type: 'text' };
import hazard from './hazard.yaml' with { type: 'text' };
import hit from './hit.yaml' with { type: 'text' };
import landing from './landing.yaml' with { type: 'text' };
import parry from './parry.yaml' with { type: 'text' };
import punish from './punish.yaml' with { type: 'text' };
import rageFlame from './rage-flame.yaml' with { type: 'text' };
import rageMove from './rage-move.yaml' with { type: 'text' };
import { readEffect } from './read.ts';
import target from './target.yaml' with { type: 'text' };
import thrown from './throw.yaml' with { type: 'text' };
import throwBreak from './throw-break.yaml' with { type: 'text' };
import wallDust from './wall-dust.yaml' with { type: 'text' };
import wallSplat from './wall-splat.yaml' with { type: 'text' };
import wreck from './wreck.yaml' with { type: 'text' };

export const EFFECT_FILES = {
  hit,
  counterHit,
  punish,
  block,
  armour,
  parry,
  grab,
  throw: thrown,
  throwBreak,
  wallSplat,
  landing,
  footDust,
  wallDust,
  rageFlame,
  rageMove,
  wreck,
  beacon,
  checkpoint,
  target,
  boost,
  hazard,
  cleared,
};

export type EffectName = keyof typeof EFFECT_FILES;

export const fileNameOf = (name: string): string =>
  `${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.yaml`;

function effectIn(name: string, text: string): Effect {
  const reading = readEffect(text);
  if ('problems' in reading) throw new Error(`${fileNameOf(name)}: ${reading.problems.join('; ')}`);
  return reading.effect;
}

export const EFFECTS = Object.fromEntries(
  Object.entries(EFFECT_FILES).map(([name, text]) => [name, effectIn(name, text)]),
) as Readonly<Record<EffectName, Effect>>;
