/** From a fighter's JSON to the rules' kit and the player's move list. */
import { z } from 'zod';
import { type Kit, type Move, NO_MOVE } from '#game/sim/moves.ts';
import { frameData, type MoveData } from './frame-data.ts';
import { writeCommand } from './notation.ts';

/** Long enough for a string that is pressed in rhythm with its hits. */
const USUAL_DELAY = 6;

export interface ListedMove {
  readonly name: string;
  /** One command for each hit of the string that ends in this move. */
  readonly commands: readonly string[];
  readonly move: Move;
}

export interface Character {
  readonly id: string;
  readonly name: string;
  readonly style: string;
  readonly kit: Kit;
  /** In the order of the kit's moves. */
  readonly moveList: readonly ListedMove[];
}

/** Its style in a few words. */
export function gistOf({ style }: Character): string {
  return style.replace(/:.*/, '.');
}

/** Its message has one line for each fault, which names the move and the field. */
export class FrameDataError extends Error {
  override name = 'FrameDataError';
}

export function loadCharacter(json: unknown): Character {
  const parsed = frameData.safeParse(json);
  if (!parsed.success) {
    throw new FrameDataError(parsed.error.issues.map((issue) => describe(issue, json)).join('\n'));
  }
  const { id, name, style, health, walkForward, walkBack, moves } = parsed.data;
  refuseTwins(moves);
  refuseEndlessPressure(moves);
  const moveList = moves.map((data) => ({
    name: data.name,
    commands: stringEndingIn(data, moves).map((step) => writeCommand(step.input)),
    move: toMove(data, moves),
  }));
  const kit = { health, walkForward, walkBack, moves: moveList.map(({ move }) => move) };
  return { id, name, style, kit, moveList };
}

function toMove(data: MoveData, moves: readonly MoveData[]): Move {
  return {
    after: data.after === undefined ? NO_MOVE : moves.findIndex(({ name }) => name === data.after),
    delay: data.after === undefined ? 0 : (data.delay ?? USUAL_DELAY),
    blockableOnHit: data.blockableOnHit,
    stance: data.input.stance,
    direction: data.input.direction,
    buttons: data.input.buttons,
    pose: data.pose,
    level: data.level,
    damage: data.damage,
    startup: data.startup,
    active: data.active,
    recovery: data.recovery,
    onBlock: data.onBlock ?? 0,
    onHit: data.onHit ?? 'knockdown',
    onCounter: data.onCounter ?? data.onHit ?? 'knockdown',
    onCroucher: data.onCroucher ?? data.onHit ?? 'knockdown',
    reach: data.reach,
    advance: data.advance,
    pushback: data.pushback,
    tracks: data.tracks,
    ducks: data.ducks ?? null,
    hops: data.hops ?? null,
    armour: data.armour ?? null,
    hitsGrounded: data.hitsGrounded,
    extends: data.extends,
    rage: data.rage,
    throw: data.throw ?? null,
  };
}

function stringEndingIn(last: MoveData, moves: readonly MoveData[]): MoveData[] {
  const string = [last];
  for (let first = last; first.after !== undefined; ) {
    const { after } = first;
    const previous = moves.find(({ name }) => name === after);
    if (!previous) throw fault(first, 'after', `there is no move named "${after}"`);
    if (first.input.stance !== 'any') {
      throw fault(first, 'input', 'a follow-up takes only a direction and buttons');
    }
    if (previous.throw) throw fault(first, 'after', 'nothing can follow a throw');
    if (first.delay !== undefined && first.delay >= previous.recovery) {
      throw fault(first, 'delay', `"${after}" has recovered after ${previous.recovery} frames`);
    }
    if (string.includes(previous)) {
      const cycle = [previous, ...string.slice(0, string.indexOf(previous) + 1)];
      const names = cycle.map(({ name }) => name).join(' → ');
      throw fault(first, 'after', `the follow-ups form a cycle: ${names}`);
    }
    string.unshift(previous);
    first = previous;
  }
  return string;
}

function refuseTwins(moves: readonly MoveData[]): void {
  moves.forEach((move, index) => {
    const command = writeCommand(move.input);
    for (const earlier of moves.slice(0, index)) {
      if (earlier.name === move.name) throw fault(move, 'name', 'two moves have this name');
      if (earlier.after === move.after && writeCommand(earlier.input) === command) {
        throw fault(move, 'input', `${command} already performs "${earlier.name}"`);
      }
    }
  });
}

/** A move that leaves time for a whole opener on block could keep a guard pinned for ever. */
function refuseEndlessPressure(moves: readonly MoveData[]): void {
  const openers = moves.filter(({ after }) => after === undefined);
  const quickest = Math.min(...openers.map(({ startup }) => startup));
  const move = moves.find(({ onBlock = 0 }) => onBlock >= quickest);
  if (move) throw fault(move, 'onBlock', `expected less than the quickest startup, ${quickest}`);
}

function fault(move: MoveData, field: keyof MoveData, problem: string): FrameDataError {
  return new FrameDataError(`Move "${move.name}", ${field}: ${problem}`);
}

const listOfMoves = z.object({ moves: z.array(z.unknown()) });
const named = z.object({ name: z.string().min(1) });

function describe({ path, message }: z.core.$ZodIssue, json: unknown): string {
  const [top, index, field] = path;
  if (typeof index !== 'number') return `${String(top ?? 'The file')}: ${message}`;
  const name = named.safeParse(listOfMoves.safeParse(json).data?.moves[index]).data?.name;
  const move = name === undefined ? `Move ${index + 1}` : `Move "${name}"`;
  return field === undefined ? `${move}: ${message}` : `${move}, ${String(field)}: ${message}`;
}
