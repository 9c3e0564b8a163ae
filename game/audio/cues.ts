/** Which sounds a match calls for. They are read off snapshots, as the picture is. */
import { beganWithLanding, JOLTS, moveOfPose, TOUCHDOWNS } from '../content/pose-facts.ts';
import { PHASE_UNIT, type PoseId, THROW_IMPACT_PHASE } from '../sim/poses.ts';
import type {
  FighterSnapshot,
  GateKind,
  ImpactSnapshot,
  MatchPhase,
  PropSnapshot,
  Snapshot,
} from '../sim/snapshot.ts';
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
/** Each begins so many frames before the strike can hit, and so is loudest just before it does. */
const SWINGS = [
  { voice: 'heavySwing', damage: 19, frames: 9 },
  { voice: 'swing', damage: 11, frames: 6 },
  { voice: 'lightSwing', damage: 0, frames: 4 },
] as const;
const HEAVE_PHASE = THROW_IMPACT_PHASE - 0.13 * PHASE_UNIT;

const ON_ENTERING: Partial<Record<PoseId, Voice>> = {
  dash: 'scuff',
  backdash: 'scuff',
  sidestepLeft: 'scuff',
  sidestepRight: 'scuff',
  getUp: 'scuff',
  jump: 'jump',
  backRoll: 'roll',
  techRollLeft: 'roll',
  techRollRight: 'roll',
  win: 'roundWon',
  winMatch: 'matchWon',
};
/** Twice in each cycle. */
const FOOTSTEPS: Partial<Record<PoseId, Voice>> = {
  walkForward: 'step',
  walkBack: 'step',
  sidewalkLeft: 'step',
  sidewalkRight: 'step',
  run: 'runStep',
};
const ON_PROP: Partial<Record<PropSnapshot['status'], Voice>> = {
  held: 'scuff',
  flying: 'heavySwing',
  broken: 'smash',
};
const ON_GATE: Record<GateKind, Voice> = {
  checkpoint: 'menuConfirm',
  target: 'parry',
  boost: 'heavySwing',
  hazard: 'rage',
};
const ON_PHASE: Partial<Record<MatchPhase, Voice>> = {
  fight: 'bell',
  knockout: 'knockout',
  timeUp: 'bell',
};

function impactVoice({ kind, damage }: ImpactSnapshot): Voice {
  return kind === 'hit' && damage >= HEAVY_DAMAGE ? 'heavyHit' : kind;
}

function openingVoice(now: FighterSnapshot): Voice | undefined {
  if (beganWithLanding(now)) return now.previous.pose === 'slammed' ? 'slam' : 'fall';
  return moveOfPose(now.pose)?.rage ? 'rageMove' : undefined;
}

/** The sound that a pose makes on its way from one phase to another. */
function passingVoice(pose: PoseId, from: number, to: number): Voice | undefined {
  const passes = (phase: number): boolean => from < phase && to >= phase;
  const move = moveOfPose(pose);
  if (move) {
    const swing = SWINGS.find(({ damage }) => (move.throw ? 0 : move.damage) >= damage);
    const start = PHASE_UNIT * (1 - (swing?.frames ?? 0) / move.startup);
    return passes(Math.max(start, 0.2 * PHASE_UNIT)) ? swing?.voice : undefined;
  }
  if (pose.startsWith('throw.')) return passes(HEAVE_PHASE) ? 'heavySwing' : undefined;
  if (JOLTS[pose]?.some(passes)) return 'jolt';
  const touchdown = TOUCHDOWNS[pose];
  if (touchdown !== undefined) return passes(touchdown) ? 'fall' : undefined;
  return from < PHASE_UNIT / 2 === to < PHASE_UNIT / 2 ? undefined : FOOTSTEPS[pose];
}

function bodyVoices(before: FighterSnapshot, now: FighterSnapshot): (Voice | undefined)[] {
  const isNewPose = now.pose !== before.pose || now.poseTicks < before.poseTicks;
  const wasJumping = before.y > 0 && (before.pose === 'jump' || moveOfPose(before.pose));
  return [
    ...(isNewPose
      ? [openingVoice(now), ON_ENTERING[now.pose]]
      : [passingVoice(now.pose, before.phase, now.phase)]),
    wasJumping && now.y === 0 ? 'land' : undefined,
    now.rage && !before.rage && now.health > 0 ? 'rage' : undefined,
  ];
}

/** The sounds of the one tick that led from `before` to `now`. */
export function cuesOf(before: Snapshot, now: Snapshot): Cue[] {
  const { tick, fighters, axisX, axisZ } = now;
  const [first, second] = fighters;
  const firstPan = PAN * Math.sign((first.x - second.x) * axisX + (first.z - second.z) * axisZ);
  const cues: Cue[] = [];
  const add = (voice: Voice | undefined, side: number | null): void => {
    const pan = side === null ? 0 : side === 0 ? firstPan : -firstPan;
    if (voice !== undefined) cues.push({ voice, tick, side, pan });
  };

  if (now.phase !== before.phase) add(ON_PHASE[now.phase], null);
  if (now.phase === 'intro' && now.phaseTicks === 1) add('round', null);
  if (now.slowMotion && !before.slowMotion) add('slowMotion', null);
  for (const side of [0, 1] as const) {
    for (const voice of bodyVoices(before.fighters[side], fighters[side])) add(voice, side);
  }
  for (const impact of now.impacts) {
    if (impact.tick === tick) add(impactVoice(impact), impact.victim);
  }
  for (const { status, since, by } of now.props) {
    if (since === tick) add(ON_PROP[status], by);
  }
  for (const [index, { kind, passed }] of (now.gates ?? []).entries()) {
    if (passed !== null && before.gates?.[index]?.passed === null) add(ON_GATE[kind], null);
  }
  if (now.run?.boostPercent === 100 && before.run?.boostPercent !== 100) add(ON_GATE.boost, null);
  return cues;
}

/** Later than this, a sound would belong to nothing on the screen. */
const LATEST_TICKS = 15;

/** A correction often moves a blow by a few ticks. It is the same blow, and has been heard. */
const SHIFT_TICKS = 5;

/** Lets each of a match's cues through once, however often its tick is played, and none late. */
export class CueGate {
  #heard: Cue[] = [];
  /** Those that a correction has taken back. */
  #withdrawn: Cue[] = [];

  /** After a rollback, `cues` are all of those from tick `from` on. */
  admit(cues: readonly Cue[], shownTick: number, from = Number.POSITIVE_INFINITY): Cue[] {
    const oldest = shownTick - LATEST_TICKS;
    const isLike = (cue: Cue, ticks: number) => (other: Cue) =>
      other.voice === cue.voice &&
      other.side === cue.side &&
      Math.abs(other.tick - cue.tick) <= ticks;
    const withdrawn = [...this.#withdrawn, ...this.#heard.filter(({ tick }) => tick >= from)];
    this.#withdrawn = withdrawn.filter(({ tick }) => tick >= oldest - SHIFT_TICKS);
    this.#heard = this.#heard.filter(({ tick }) => tick >= oldest - SHIFT_TICKS && tick < from);
    return cues.filter((cue) => {
      if (cue.tick < oldest || this.#heard.some(isLike(cue, 0))) return false;
      this.#heard.push(cue);
      const earlier = this.#withdrawn.findIndex(isLike(cue, SHIFT_TICKS));
      if (earlier >= 0) this.#withdrawn.splice(earlier, 1);
      return earlier < 0;
    });
  }
}
