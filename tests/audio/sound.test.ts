import { describe, expect, test } from 'vitest';
import { CueGate, cuesOf } from '#game/audio/cues.ts';
import { MUSIC_SECONDS, musicLayers } from '#game/audio/music.ts';
import { synthesise } from '#game/audio/synth.ts';
import { VOICES } from '#game/audio/voices.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import { recordedMatch } from '../fight/support/bout.ts';
import { STAGES } from '../fight/support/stages.ts';

function heardInAMatch() {
  const recording = recordedMatch({ play: STAGES.room, roundSeconds: null });
  const cpus = [0, 1].map((side) => new Cpu(side, recording.config, 'veteran', side));
  const [cues, events] = [[], []];
  while (recording.state.phase !== 'matchOver') {
    const before = snapshotOf(recording.state, recording.config);
    recording.play(cpus.map((cpu) => cpu.play(recording.state)));
    cues.push(...cuesOf(before, snapshotOf(recording.state, recording.config)));
    events.push(...recording.state.events);
  }
  return { cues, events, rounds: recording.state.round };
}

describe('cues', () => {
  test('each impact sounds once, on its tick, as what it was', () => {
    const { cues, events } = heardInAMatch();
    const impacts = events.flatMap(({ impact }) =>
      impact ? [[impact.tick, impact.victim, impact.kind]] : [],
    );
    const sounds = cues
      .filter(({ voice }) => /hit|block/i.test(voice))
      .map(({ tick, side, voice }) => [tick, side, voice === 'heavyHit' ? 'hit' : voice]);
    expect(impacts.length).toBeGreaterThan(20);
    expect(sounds.sort()).toEqual(impacts.sort());
  });

  test('each round has one bell, knockout and fanfare, and a match uses every sound of a fight', () => {
    const { cues, rounds } = heardInAMatch();
    const calls = cues.filter(({ side }) => side === null).map(({ voice }) => voice);
    expect(calls).toEqual(new Array(rounds).fill(['bell', 'knockout', 'fanfare']).flat());
    const ofAFight = Object.keys(VOICES).filter((voice) => !voice.startsWith('menu'));
    expect(new Set(cues.map(({ voice }) => voice))).toEqual(new Set(ofAFight));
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

  test('the harder the blow, the bigger the sound', () => {
    const energies = ['step', 'block', 'hit', 'heavyHit', 'knockout'].map(energy);
    expect(energies).toEqual(energies.toSorted((a, b) => a - b));
  });

  test('the music loops without a jump', () => {
    const samples = synthesise(musicLayers(), MUSIC_SECONDS);
    expect(peak(samples)).toBeGreaterThan(0.3);
    expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(0.02);
  });
});
