import { describe, expect, test } from 'vitest';
import { CueGate, cuesOf } from '#game/audio/cues.ts';
import { TRACKS } from '#game/audio/music.ts';
import { perform } from '#game/audio/score.ts';
import { SAMPLE_RATE, synthesise } from '#game/audio/synth.ts';
import { VOICES } from '#game/audio/voices.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { IMPACT_KINDS } from '#game/sim/snapshot.ts';
import { roundInDorm } from '../view/support/rounds.ts';

const heardIn = (snapshots) =>
  snapshots.slice(1).flatMap((now, tick) => cuesOf(snapshots[tick], now));

describe('cues', () => {
  const rounds = [0, 1, 2].map((seed) => roundInDorm(seed).snapshots);

  test('each impact sounds once, on its tick, as what it was', () => {
    for (const snapshots of rounds) {
      const impacts = snapshots
        .flatMap(({ tick, impacts }) => impacts.filter((impact) => impact.tick === tick))
        .map(({ tick, victim, kind }) => [tick, victim, kind]);
      const sounds = heardIn(snapshots)
        .map(({ tick, side, voice }) => [tick, side, voice === 'heavyHit' ? 'hit' : voice])
        .filter(([, , voice]) => IMPACT_KINDS.includes(voice));
      expect(impacts.length).toBeGreaterThan(8);
      expect(sounds).toEqual(impacts);
    }
  });

  test('a round is called, rung in, ended and celebrated, each once', () => {
    const calls = rounds.slice(0, 2).map((snapshots) =>
      heardIn(snapshots)
        .map(({ voice }) => voice)
        .filter((voice) => /^(round|bell|knockout|matchWon)/.test(voice))
        .join(' '),
    );
    expect(calls[0]).toMatch(/^round bell (knockout|bell) matchWon$/);
    expect(calls[1]).toMatch(/^round bell (knockout|bell) roundWon$/);
  });

  const at = (pose, phase, more = {}) => ({ pose, phase, ...more });
  const from = (previous, pose) => at(pose, 0, { poseTicks: 0, previous: at(previous, 1000) });
  test.each([
    ['lightSwing', at('boxer.jab', 300), at('boxer.jab', 900)],
    ['swing', at('boxer.uppercut', 300), at('boxer.uppercut', 900)],
    ['heavySwing', at('boxer.haymaker', 300), at('boxer.haymaker', 900)],
    ['heavySwing', at('throw.bodySlam', 500), at('throw.bodySlam', 700)],
    ['', at('boxer.jab', 2900), at('boxer.jab', 100, { poseTicks: 0 })],
    ['jolt', at('thrown.gutPunches', 100), at('thrown.gutPunches', 200)],
    ['step', at('sidewalkLeft', 990), at('sidewalkLeft', 20)],
    ['runStep', at('run', 480), at('run', 520)],
    ['', at('run', 520), at('run', 560)],
    ['scuff', at('backdash', 800), from('backdash', 'backdash')],
    ['jump', {}, from('idle', 'jump')],
    ['land', at('jump', 970, { y: 40 }), from('jump', 'idle')],
    ['land', at('kicker.jumpKick', 2100, { y: 40 }), at('kicker.jumpKick', 2200)],
    ['fall', at('launched', 980, { y: 30 }), from('launched', 'lying')],
    ['slam', at('slammed', 900, { y: 90 }), from('slammed', 'lying')],
    ['fall roll', at('juggled', 980, { y: 30 }), from('juggled', 'techRollLeft')],
    ['fall', at('swept', 100), at('swept', 950)],
    ['', at('swept', 1000), from('swept', 'lying')],
    ['rage', {}, { rage: true }],
    ['rageMove', { rage: true }, from('idle', 'kicker.rageKick')],
  ])('"%s" sounds between %j and %j', (voices, before, now) => {
    const cues = cuesOf(faceOff({ first: before }), faceOff({ first: now }));
    expect(cues.map(({ voice }) => voice).join(' ')).toBe(voices);
    expect(cues.every(({ pan }) => pan < 0)).toBe(true);
  });

  test('slow motion sounds as it begins', () => {
    const slow = (ticks) => ({ ...faceOff(), slowMotion: { ticks, ticksLeft: 40 - ticks } });
    expect(heardIn([faceOff(), slow(0), slow(1)]).map(({ voice }) => voice)).toEqual([
      'slowMotion',
    ]);
  });

  test('a tick played again repeats nothing and loses nothing, and a late sound is dropped', () => {
    const gate = new CueGate();
    const [hit, block] = ['hit', 'block'].map((voice) => ({ voice, tick: 100, side: 0, pan: 0 }));
    expect(gate.admit([hit], 100)).toEqual([hit]);
    expect(gate.admit([hit, block], 108)).toEqual([block]);
    expect(gate.admit([{ ...hit, tick: 110 }], 200)).toEqual([]);
  });
});

describe('samples', () => {
  const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const energy = (voice) => synthesise(VOICES[voice]).reduce((sum, it) => sum + it * it, 0);

  test.each(Object.keys(VOICES))('%s is audible, and begins and ends without a click', (voice) => {
    const samples = synthesise(VOICES[voice]);
    expect(peak(samples)).toBeGreaterThan(0.05);
    expect(peak([samples[0], samples.at(-1)])).toBeLessThan(0.001);
  });

  test.each([
    ['step', 'block', 'hit', 'heavyHit', 'knockout'],
    ['lightSwing', 'swing', 'heavySwing', 'hit'],
    ['step', 'runStep', 'land', 'fall', 'slam'],
  ])('from %s on, each is a bigger sound', (...voices) => {
    const energies = voices.map(energy);
    expect(energies).toEqual(energies.toSorted((a, b) => a - b));
  });

  test.each(['sine', 'saw'])('a %s has its pitch', (wave) => {
    const samples = synthesise([{ wave, hertz: [220], brightness: [400], seconds: 1, gain: 0.5 }]);
    const cycles = samples.filter((it, at) => it > 0 && samples[at - 1] <= 0).length;
    expect(Math.abs(cycles - 220)).toBeLessThanOrEqual(1);
  });

  test('a score puts each note at its time, pitch and length', () => {
    const instrument = (hertz, seconds) => [{ hertz: [Math.round(hertz)], seconds }];
    const parts = [
      { instrument, bars: ['1-..3'] },
      { instrument, bars: ['', '7'], isMelody: true },
    ];
    const chords = [
      [0, 3],
      [12, 4],
    ];
    const score = { beatsPerMinute: 60, keyHertz: 220, sections: [{ chords, parts }] };
    const { layers, seconds } = perform(score);
    expect(seconds).toBe(8);
    expect(layers.map((it) => [it.delay, ...it.hertz, it.seconds])).toEqual([
      [0, 262, 0.5],
      [1, 440, 0.25],
      [4, 554, 0.5],
      [5, 880, 0.25],
      [4, 330, 0.25],
    ]);
  });

  test.each(Object.keys(TRACKS))('the %s music has no gap, and loops without a jump', (track) => {
    const { layers, seconds } = perform(TRACKS[track]);
    const samples = synthesise(layers, seconds);
    for (let start = 0; start < samples.length - SAMPLE_RATE; start += SAMPLE_RATE) {
      expect(peak(samples.subarray(start, start + SAMPLE_RATE))).toBeGreaterThan(0.2);
    }
    const jumps = samples.slice(-200, -1).map((it, at) => samples.at(at - 199) - it);
    expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThanOrEqual(peak(jumps));
  });
});
