/** Finding juggles: the CPU tries its moves on a dummy in the real rules, and keeps the best route. */
import { begin } from '#game/sim/action.ts';
import { PARRY_RECOVERY_TICKS } from '#game/sim/hit.ts';
import { type Input, NEUTRAL } from '#game/sim/input.ts';
import { launch, trip } from '#game/sim/juggle.ts';
import { type Kit, type Move, totalFrames } from '#game/sim/moves.ts';
import { startMatch } from '#game/sim/rounds.ts';
import { boundaryOf, edgeBetween } from '#game/sim/stage.ts';
import type { FightConfig, Fighter, FightState } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';
import { tick } from '#game/sim/tick.ts';
import { type Attack, attacksOf } from './attacks.ts';
import { DOUBLE_TAP, hold, type Plan, pressString } from './plans.ts';

/** Each step is played from the moment when the fighter `isReadyForStep`. */
export interface Combo {
  readonly steps: readonly { readonly attack: Attack; readonly plan: Readonly<Plan> }[];
  /** Without the starter's own. */
  readonly damage: number;
}

export type Starter = Move | 'parry';

interface Route extends Combo {
  readonly state: FightState;
}

/** A dash is typed during the end of the move before, so that it begins on the first free tick. */
const LEAD_TICKS = DOUBLE_TAP.length - 1;
const DASH_TICKS = [0, 4, 9] as const;
/** At each step, of the routes that have spent the extender, and again of those that have not. */
const ROUTES_KEPT = 2;
/** A launcher is practised this far inside its reach; a route that works there works closer too. */
const TIP_MARGIN = 80;
const PARRY_DISTANCE = 1000;
/** What a route's time in hand is worth, in damage a tick. */
const AIR_TIME_WORTH = 0.6;
const FLOOR_RADIUS = 30_000;

const books = new WeakMap<Kit, ReadonlyMap<Starter, Combo>>();

/** The best juggle found after each launcher, and after a parry. */
export function combosOf(kit: Kit): ReadonlyMap<Starter, Combo> {
  Array.from(studyCombos(kit));
  return books.get(kit) ?? new Map();
}

/** Does the work of `combosOf` ahead of it, pausing after each try. */
export function* studyCombos(kit: Kit): Generator<void> {
  if (books.has(kit)) return;
  const launchers = kit.moves.filter((it) => it.onHit === 'launch' || it.onCounter === 'launch');
  const book = new Map<Starter, Combo>();
  for (const starter of [...launchers, 'parry'] as const)
    book.set(starter, yield* search(kit, starter));
  books.set(kit, book);
}

export function isReadyForStep({ frame, duration }: Readonly<Fighter>): boolean {
  return duration - frame === LEAD_TICKS;
}

function* search(kit: Kit, starter: Starter): Generator<void, Combo> {
  const config = practiceRoom(
    kit,
    starter === 'parry' ? PARRY_DISTANCE : starter.reach - TIP_MARGIN,
  );
  const attacks = attacksOf(kit).filter(
    ({ opener }) =>
      (opener.stance === 'any' || opener.stance === 'dashing') && !opener.rage && !opener.throw,
  );
  let best: Route = { steps: [], damage: 0, state: playOut(opening(config, starter), [], config) };
  for (let routes = [best]; routes.length > 0; ) {
    const longer: Route[] = [];
    for (const route of routes) {
      for (const attack of attacks) {
        longer.push(...extend(route, attack, config));
        yield;
      }
    }
    for (const route of longer) if (route.damage > best.damage) best = route;
    const open = longer
      .filter(({ state }) => state.fighters[1].action === 'airborne')
      .sort((one, other) => promiseOf(other) - promiseOf(one));
    routes = [true, false].flatMap((extended) =>
      open.filter(({ state }) => state.fighters[1].extended === extended).slice(0, ROUTES_KEPT),
    );
  }
  return { steps: best.steps, damage: best.damage };
}

/** With the shortest dash after which every hit of the attack lands, if there is one. */
function extend(route: Route, attack: Attack, config: FightConfig): Route[] {
  const before = route.state.fighters[1];
  for (const dashTicks of DASH_TICKS) {
    if (LEAD_TICKS + dashTicks + attack.opener.startup > before.duration - before.frame) break;
    const dashes = dashTicks > 0 || attack.opener.stance === 'dashing';
    const wayIn = dashes ? [...DOUBLE_TAP, ...hold(NEUTRAL, dashTicks)] : hold(NEUTRAL, LEAD_TICKS);
    const plan = [...wayIn, ...pressString(attack.hits)];
    const state = playOut(route.state, plan, config);
    const [self, dummy] = state.fighters;
    const cameOut = config.kits[0].moves[self.move] === attack.last;
    if (cameOut && dummy.comboHits === before.comboHits + attack.hits.length) {
      return [{ steps: [...route.steps, { attack, plan }], damage: dummy.comboDamage, state }];
    }
  }
  return [];
}

/** Plays a plan, and waits for the moment of the next step. */
function playOut(from: FightState, plan: readonly Input[], config: FightConfig): FightState {
  let state = from;
  const isBusy = ({ frame, duration }: Fighter): boolean => duration - frame > LEAD_TICKS;
  for (let next = 0; next < plan.length || isBusy(state.fighters[0]); ) {
    const input = isFrozen(state) ? NEUTRAL : (plan[next++] ?? NEUTRAL);
    state = tick(state, [input, NEUTRAL], config);
  }
  return state;
}

function promiseOf({ damage, state }: Route): number {
  const { frame, duration } = state.fighters[1];
  return damage + (duration - frame) * AIR_TIME_WORTH;
}

/** The moment at which the starter has landed. */
function opening(config: FightConfig, starter: Starter): FightState {
  const state = startMatch(config);
  const [self, dummy] = state.fighters;
  state.phase = 'fight';
  if (starter === 'parry') {
    begin(self, 'parry', 'lowParry', PARRY_RECOVERY_TICKS);
    trip(dummy);
  } else {
    begin(self, 'strike', starter.pose, totalFrames(starter));
    self.move = config.kits[0].moves.indexOf(starter);
    self.frame = starter.startup;
    self.landed = true;
    launch(dummy);
    dummy.pushback = starter.pushback;
  }
  return state;
}

function practiceRoom(kit: Kit, distance: number): FightConfig {
  const farWall = edgeBetween({ x: FLOOR_RADIUS, z: 0 }, { x: FLOOR_RADIUS, z: 1000 }, false);
  const spawns = [
    { x: 0, z: 0 },
    { x: distance, z: 0 },
  ] as const;
  return {
    stage: { ...boundaryOf([farWall]), props: [], propCells: [], spawns },
    kits: [kit, { ...kit, health: 1000 }],
    roundsToWin: 1,
    roundSeconds: null,
  };
}
