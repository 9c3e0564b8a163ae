/** What a move's frame data means, in a player's words. */
import type { ListedMove } from '#game/content/character.ts';
import { writeCommand } from '#game/content/notation.ts';

type Move = ListedMove['move'];

/** From here down, a blocked move can be punished by a jab. */
export const PUNISHABLE = -10;

export interface Trait {
  readonly name: string;
  readonly text: string;
  /** Set for the few that also mark the move's row in the list. */
  readonly badge?: 'rage' | 'armour' | 'combo' | 'throw';
}

const FALLS = { launch: 'Launch', knockdown: 'Down', knockback: 'Wall' } as const;

const FALL_SENTENCES = {
  launch: 'It launches',
  knockdown: 'It knocks them down',
  knockback: 'It sends them flying',
} as const;

const STANCES: Readonly<Record<Move['stance'], Trait | null>> = {
  any: null,
  dashing: { name: 'Dashing', text: 'Tap forward twice, then press.' },
  running: { name: 'Running', text: 'Tap forward twice and hold it, then press.' },
  rising: { name: 'Rising', text: 'Press as you stand up from a crouch.' },
  jumping: { name: 'Jumping', text: 'Hold up to jump, and press in the air.' },
  grounded: { name: 'Floored', text: 'Press while you lie on the floor.' },
};

export function signed(frames: number): string {
  if (frames === 0) return '0';
  return frames > 0 ? `+${frames}` : `−${-frames}`;
}

export function outcomeOf(result: Move['onHit']): string {
  return typeof result === 'number' ? signed(result) : FALLS[result];
}

function effectOf(result: Move['onHit']): string {
  return typeof result === 'number' ? `It is ${signed(result)}` : FALL_SENTENCES[result];
}

export function traitsOf({ move, commands }: ListedMove): Trait[] {
  const { onHit, onCounter, tracks, armour, ducks, hops } = move;
  const breakWith =
    move.throw && writeCommand({ stance: 'any', direction: 0, buttons: move.throw.breakWith });
  const traits: (Trait | false | null | '')[] = [
    move.rage && {
      name: 'Rage move',
      text: 'Needs rage, which comes at a quarter of your health, and spends it.',
      badge: 'rage',
    },
    breakWith && {
      name: `Break ${breakWith}`,
      text: `Cannot be blocked. It can be ducked, or broken with ${breakWith}.`,
      badge: 'throw',
    },
    STANCES[move.stance],
    commands.length > 1 && {
      name: 'String',
      text:
        move.delay > 0
          ? `The last press can be delayed by up to ${move.delay} frames.`
          : 'The last press cannot be delayed.',
    },
    move.blockableOnHit && {
      name: 'Can be guarded',
      text: 'They can block it even after the hit before, unless that was a counter hit.',
    },
    onHit === 'launch' && {
      name: 'Launcher',
      text: `Starts a juggle${move.onCroucher === onHit ? '' : ', unless they are crouching'}.`,
      badge: 'combo',
    },
    move.extends && {
      name: 'Extender',
      text: 'Spins a juggled body back up, once in a combo.',
      badge: 'combo',
    },
    onHit === 'knockback' && {
      name: 'Wall splat',
      text: 'Sends them flying, and pins them to a wall behind.',
      badge: 'combo',
    },
    onCounter !== onHit && {
      name: 'Counter hit',
      text: `${effectOf(onCounter)} when it interrupts an attack.`,
    },
    armour && {
      name: 'Armour',
      text: `Highs and mids don’t stop it on frames ${armour.join('–')}.`,
      badge: 'armour',
    },
    ducks && { name: 'Under highs', text: `On frames ${ducks.join('–')}.` },
    hops && { name: 'Over lows', text: `On frames ${hops.join('–')}.` },
    tracks === 'both' && { name: 'Homing', text: 'Cannot be sidestepped.' },
    (tracks === 'left' || tracks === 'right') && {
      name: `Tracks ${tracks}`,
      text: `Catches a sidestep to their ${tracks}.`,
    },
    move.hitsGrounded && { name: 'Hits the floor', text: 'Reaches a fighter who is lying down.' },
    !move.throw &&
      move.onBlock <= PUNISHABLE && {
        name: 'Unsafe',
        text: `If it is blocked, a move of speed ${-move.onBlock} or quicker hits you for free.`,
      },
  ];
  return traits.filter((trait) => !!trait);
}
