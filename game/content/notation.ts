/** Commands as players write them: `df+2`, `1+2`, `f,f+3`, `ws+4`. */
import { BACK, DOWN, FORWARD, FOUR, NEUTRAL, ONE, THREE, TWO, UP } from '#game/sim/input.ts';
import type { Move } from '#game/sim/moves.ts';

export type Command = Pick<Move, 'stance' | 'direction' | 'buttons'>;

const PREFIXES = new Map<string, Omit<Command, 'buttons'>>([
  ['', { stance: 'any', direction: NEUTRAL }],
  ['f', { stance: 'any', direction: FORWARD }],
  ['b', { stance: 'any', direction: BACK }],
  ['d', { stance: 'any', direction: DOWN }],
  ['u', { stance: 'any', direction: UP }],
  ['df', { stance: 'any', direction: DOWN | FORWARD }],
  ['db', { stance: 'any', direction: DOWN | BACK }],
  ['uf', { stance: 'any', direction: UP | FORWARD }],
  ['ub', { stance: 'any', direction: UP | BACK }],
  ['f,f', { stance: 'dashing', direction: NEUTRAL }],
  ['wr', { stance: 'running', direction: NEUTRAL }],
  ['ws', { stance: 'rising', direction: NEUTRAL }],
  ['j', { stance: 'jumping', direction: NEUTRAL }],
  ['g', { stance: 'grounded', direction: NEUTRAL }],
]);

const BUTTONS = new Map([
  ['1', ONE],
  ['2', TWO],
  ['3', THREE],
  ['4', FOUR],
]);

export const NOTATION_HINT = `buttons 1 to 4 joined by +, after at most one of ${[...PREFIXES.keys()].filter(Boolean).join(' ')}`;

/** Case, spaces and the slash of `d/f` are ignored. Null if the text is no command. */
export function parseCommand(text: string): Command | null {
  const parts = text.toLowerCase().replace(/[\s/]/g, '').split('+');
  const prefix = PREFIXES.get(BUTTONS.has(parts[0] ?? '') ? '' : (parts.shift() ?? ''));
  let buttons = 0;
  for (const part of parts) {
    const button = BUTTONS.get(part);
    if (button === undefined || buttons & button) return null;
    buttons |= button;
  }
  return prefix && buttons !== 0 ? { ...prefix, buttons } : null;
}

export function writeCommand({ stance, direction, buttons }: Command): string {
  const prefix = [...PREFIXES].find(([, it]) => it.stance === stance && it.direction === direction);
  const pressed = [...BUTTONS].filter(([, button]) => buttons & button).map(([name]) => name);
  return [prefix?.[0], ...pressed].filter(Boolean).join('+');
}
