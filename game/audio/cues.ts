/** Which sounds a match calls for. They are read off snapshots, as the picture is. */
import { PHASE_UNIT, type PoseId, STRIKE_POSES } from '../sim/poses.ts';
import type { FighterSnapshot, ImpactSnapshot, MatchPhase, Snapshot } from '../sim/snapshot.ts';
import type { Voice } from './voices.ts';

export interface Cue {
  readonly voice: Voice;
  readonly tick: number;
  /** The fighter that it comes from; null for the match itself. */
  readonly side: number | null;
  /** From -1, the left of the screen, to 1. */
  readonly pan: number;
}

const HEAVY_DAMAGE = 16;
const PAN = 0.3;
/** A limb cuts the air from this far into a strike's startup. */
const SWING_PHASE = 0.6 * PHASE_UNIT;

const STRIKES: ReadonlySet<PoseId> = new Set(STRIKE_POSES);
const ON_ENTERING: Partial<Record<PoseId, Voice>> = {
  dash: 'scuff',
  backdash: 'scuff',
  sidestepLeft: 'scuff',
  sidestepRight: 'scuff',
  lying: 'fall',
};
const ON_PHASE: Partial<Record<MatchPhase, Voice>> = {
  fight: 'bell',
  knockout: 'knockout',
  timeUp: 'bell',
  roundOver: 'fanfare',
};

function impactVoice({ kind, damage }: ImpactSnapshot): Voice {
  return kind === 'hit' && damage >= HEAVY_DAMAGE ? 'heavyHit' : kind;
}

function bodyVoice(before: FighterSnapshot, now: FighterSnapshot): Voice | undefined {
  if (now.pose !== before.pose) return ON_ENTERING[now.pose];
  if (STRIKES.has(now.pose)) {
    return before.phase < SWING_PHASE && now.phase >= SWING_PHASE ? 'swing' : undefined;
  }
  const foot = ({ phase }: FighterSnapshot) => Math.floor((2 * phase) / PHASE_UNIT);
  const isWalking = now.pose === 'walkForward' || now.pose === 'walkBack';
  return isWalking && foot(now) !== foot(before) ? 'step' : undefined;
}

/** The sounds of the one tick that led from `before` to `now`. */
export function cuesOf(before: Snapshot, now: Snapshot): Cue[] {
  const { tick, fighters, axisX, axisZ } = now;
  const [first, second] = fighters;
  const firstPan = PAN * Math.sign((first.x - second.x) * axisX + (first.z - second.z) * axisZ);
  const cues: Cue[] = [];
  const add = (voice: Voice | undefined, side: number | null) => {
    const pan = side === null ? 0 : side === 0 ? firstPan : -firstPan;
    if (voice !== undefined) cues.push({ voice, tick, side, pan });
  };

  if (now.phase !== before.phase) add(ON_PHASE[now.phase], null);
  add(bodyVoice(before.fighters[0], first), 0);
  add(bodyVoice(before.fighters[1], second), 1);
  for (const impact of now.impacts) {
    if (impact.tick === tick) add(impactVoice(impact), impact.victim);
  }
  return cues;
}

/** Later than this, a sound would belong to nothing on the screen. */
const LATEST_TICKS = 15;

/** Lets each of a match's cues through once, however often its tick is played, and none late. */
export class CueGate {
  readonly #heard = new Map<string, number>();

  admit(cues: readonly Cue[], shownTick: number): Cue[] {
    const oldest = shownTick - LATEST_TICKS;
    for (const [key, tick] of this.#heard) if (tick < oldest) this.#heard.delete(key);
    return cues.filter(({ voice, tick, side }) => {
      const key = `${voice} ${tick} ${side}`;
      if (tick < oldest || this.#heard.has(key)) return false;
      this.#heard.set(key, tick);
      return true;
    });
  }
}
