/** What the HUD shows, worked out from snapshots. It changes only when the HUD does. */
import type { ImpactKind, ImpactSnapshot, Side, Snapshot } from '#game/sim/snapshot.ts';
import { opponentOf } from '#game/sim/state.ts';
import { type Bill, billOf, type Inventory, offerTo, type PropOffer } from './furniture.ts';

/** Ticks into the intro at which each call begins, and into the fight at which the last ends. */
const CALLS = { round: 15, fight: 95, over: 12 } as const;
/** "K.O." waits for the frozen last blow to be seen, and clears before the winner is named. */
const KNOCKOUT_CALL = { from: 28, until: 115 } as const;
const COMBO_LINGER_TICKS = 70;
const NOTICE_TICKS = 70;
/** For so long into a match, the HUD reminds the players of their keys. */
const OPENING_TICKS = 600;
const KNOCKOUT_TRAIL_TICKS = 50;

export interface Combo {
  readonly hits: number;
  readonly damage: number;
}

const NOTICE_KINDS = [
  'counterHit',
  'punish',
  'throwBreak',
  'parry',
  'armour',
  'wallSplat',
] as const satisfies readonly ImpactKind[];

export interface Notice {
  readonly kind: (typeof NOTICE_KINDS)[number];
  readonly tick: number;
}

export interface Gauge {
  readonly health: number;
  readonly maxHealth: number;
  /** The health before the combo that is being suffered. */
  readonly trail: number;
  readonly rage: boolean;
  /** Whether the opponent is to the left on the screen, so that forward is left. */
  readonly facesLeft: boolean;
  readonly roundsWon: number;
  /** What this fighter has just done to the other. */
  readonly combo: Combo | null;
  /** Oldest first, and at most one of a kind. */
  readonly notices: readonly Notice[];
  readonly offer: PropOffer | null;
}

export type Callout =
  | { readonly kind: 'round'; readonly round: number; readonly final: boolean }
  | { readonly kind: 'fight' | 'knockout' | 'doubleKnockout' | 'timeUp' | 'draw' }
  | { readonly kind: 'win'; readonly side: Side; readonly perfect: boolean };

export interface Hud {
  readonly gauges: readonly [Gauge, Gauge];
  readonly roundsToWin: number;
  readonly secondsLeft: number | null;
  readonly callout: Callout | null;
  readonly opening: boolean;
  /** Once the match is over. */
  readonly bill: Bill | null;
}

/** Returns `before` itself when nothing has changed. */
export function nextHud(before: Hud | null, snapshot: Snapshot, inventory: Inventory = []): Hud {
  const gauge = (side: Side): Gauge => ({
    ...gaugeOf(snapshot, side, before?.gauges[side]),
    offer: offerTo(snapshot.fighters[side], inventory),
  });
  const hud: Hud = {
    gauges: [gauge(0), gauge(1)],
    roundsToWin: snapshot.roundsToWin,
    secondsLeft: snapshot.secondsLeft,
    callout: calloutOf(snapshot),
    opening: snapshot.tick < OPENING_TICKS,
    bill: snapshot.phase === 'matchOver' ? billOf(snapshot, inventory) : null,
  };
  return before && JSON.stringify(before) === JSON.stringify(hud) ? before : hud;
}

function gaugeOf(snapshot: Snapshot, side: Side, before: Gauge | undefined): Omit<Gauge, 'offer'> {
  const { x, z, health, maxHealth, rage, roundsWon, comboHits, comboDamage } =
    snapshot.fighters[side];
  const other = snapshot.fighters[opponentOf(side)];
  const dealt = snapshot.impacts.find(({ victim }) => victim !== side);
  const age = dealt && dealt.kind !== 'block' ? snapshot.tick - dealt.tick : Infinity;
  const suffering =
    comboHits > 0 &&
    (snapshot.phase === 'fight' ||
      (snapshot.phase === 'knockout' && snapshot.phaseTicks < KNOCKOUT_TRAIL_TICKS));

  let combo = other.comboHits === 0 ? (before?.combo ?? null) : null;
  if (other.comboHits > 1) combo = { hits: other.comboHits, damage: other.comboDamage };
  return {
    health,
    maxHealth,
    trail: suffering ? health + comboDamage : health,
    rage: rage && health > 0,
    facesLeft: (other.x - x) * snapshot.axisX + (other.z - z) * snapshot.axisZ < 0,
    roundsWon,
    combo: age < COMBO_LINGER_TICKS ? combo : null,
    notices: noticesOf(snapshot, side, before?.notices ?? []),
  };
}

/** A snapshot has only the latest impacts, so earlier notices are carried over until they expire. */
function noticesOf(snapshot: Snapshot, side: Side, before: readonly Notice[]): Notice[] {
  let notices = before;
  for (const impact of snapshot.impacts) {
    const kind = NOTICE_KINDS.find((it) => it === impact.kind);
    if (!kind || creditFor(impact) !== side) continue;
    if (notices.some((it) => it.kind === kind && it.tick === impact.tick)) continue;
    notices = [...notices.filter((it) => it.kind !== kind), { kind, tick: impact.tick }];
  }
  return notices.filter(({ tick }) => snapshot.tick - tick < NOTICE_TICKS);
}

/** Armour is the one feat of the fighter who is struck. */
function creditFor({ kind, victim }: ImpactSnapshot): Side {
  return kind === 'armour' ? victim : opponentOf(victim);
}

function calloutOf(snapshot: Snapshot): Callout | null {
  const { phaseTicks, fighters, winner, round, roundsToWin } = snapshot;
  switch (snapshot.phase) {
    case 'intro': {
      if (phaseTicks >= CALLS.fight) return { kind: 'fight' };
      const final = round > 1 && fighters.every(({ roundsWon }) => roundsWon === roundsToWin - 1);
      return phaseTicks >= CALLS.round ? { kind: 'round', round, final } : null;
    }
    case 'fight':
      return phaseTicks < CALLS.over ? { kind: 'fight' } : null;
    case 'knockout':
      if (phaseTicks < KNOCKOUT_CALL.from || phaseTicks >= KNOCKOUT_CALL.until) return null;
      return { kind: winner === 'draw' ? 'doubleKnockout' : 'knockout' };
    case 'timeUp':
      return { kind: 'timeUp' };
    case 'roundOver': {
      if (winner === 'draw' || winner === null) return { kind: 'draw' };
      const { health, maxHealth } = fighters[winner];
      return { kind: 'win', side: winner, perfect: health === maxHealth };
    }
    case 'matchOver':
      return null;
  }
}
