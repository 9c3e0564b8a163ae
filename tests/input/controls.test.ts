import { describe, expect, test } from 'vitest';
import { PROMPT_MS, SET_UP_HOLD_MS } from '#game/client/bindings.ts';
import { devicesOf, labelOf } from '#game/client/bindings-labels.ts';
import { layoutOf } from '#game/input/bindings.ts';
import { SOLO_KEYS } from '#game/input/keyboard.ts';
import { actionsOf } from '#game/input/layout.ts';
import { DOWN, LEFT, ONE, RIGHT, TWO, UP } from '#game/sim/input.ts';
import { desk, memoryStorage } from './support/desk.ts';

const KEYS = { scheme: SOLO_KEYS, padIndex: null };
const lastDevice = (controls) => devicesOf(controls.store.get()).at(-1);
const layoutNow = (controls, { scheme }) => layoutOf(controls.store.get().bindings, scheme);

describe('players', () => {
  test('alone have every device, and together one each', () => {
    const { devices, key, plugIn } = desk();
    plugIn({ index: 0 }).hold({ pressed: [2] });
    plugIn({ index: 1 }).hold({ pressed: [3] });
    key('keydown', 'KeyD');
    key('keydown', 'ArrowDown');
    expect(devices.held(0)).toBe(ONE | TWO | RIGHT | DOWN);
    devices.players = 2;
    expect([devices.held(0), devices.held(1)]).toEqual([ONE | RIGHT, TWO | DOWN]);
  });

  test('are told apart in menus', () => {
    const { devices, controls, type, plugIn, heard } = desk();
    devices.players = 2;
    const pad = plugIn();
    controls.givePad(0, 1);
    type('KeyA', 'ArrowRight', 'KeyR', 'KeyO', 'Enter');
    pad.tap(0);
    expect(heard()).toEqual([
      'left 0',
      'right 1',
      'confirm 0',
      'back 1',
      'confirm null',
      'confirm 1',
    ]);
  });

  test('let go of all keys when the window loses focus, and of a pad that is unplugged', () => {
    const { devices, key, window, plugIn, heard } = desk();
    const pad = plugIn();
    pad.hold({ pressed: [12] });
    key('keydown', 'KeyA');
    expect(devices.held(0)).toBe(UP | LEFT);
    heard();
    window.dispatchEvent(new Event('blur'));
    pad.unplug();
    expect(devices.held(0)).toBe(0);
    expect(heard(/^$/)).toEqual(['pads 0']);
  });

  test('pause and reset from either kind of device', () => {
    const { game, type, plugIn, heard } = desk();
    game.fighting = true;
    type('Escape', 'Backspace');
    plugIn().tap(9, 8);
    expect(heard()).toEqual(['pause', 'reset', 'pause', 'reset']);
  });
});

test('a held direction repeats in menus, and a held button does not', () => {
  const { plugIn, wait, heard } = desk();
  const pad = plugIn();
  pad.hold({ pressed: [13] });
  wait(300);
  expect(heard()).toEqual(['down 0']);
  wait(300);
  expect(heard()).toEqual(['down 0', 'down 0', 'down 0']);
  pad.hold({ pressed: [0] });
  wait(1000);
  expect(heard()).toEqual(['confirm 0']);
});

test('in the panel, attack keys can be tried without working its menu', () => {
  const { controls, type, heard } = desk();
  const close = controls.openPanel();
  type('KeyU', 'KeyK', 'KeyS', 'Enter');
  close();
  type('KeyK');
  expect(heard()).toEqual(['down 0', 'confirm 0', 'back 0']);
});

describe('press-to-bind', () => {
  test('takes one key, which the menu does not hear, and remembers it', () => {
    const storage = memoryStorage();
    const { controls, type, heard } = desk(storage);
    controls.ask(KEYS, ['one']);
    type('Enter');
    expect(controls.store.get().remark).toEqual({ kind: 'reserved', source: 'Enter' });
    type('KeyS');
    expect(heard()).toEqual([]);
    expect(controls.store.get()).toMatchObject({
      prompt: null,
      remark: { kind: 'swapped', job: { action: 'down' }, source: 'KeyU' },
    });

    const later = desk(storage);
    later.key('keydown', 'KeyS');
    later.key('keydown', 'KeyU');
    expect(later.devices.held(0)).toBe(ONE | DOWN);
  });

  test.each([
    ['Escape', ({ type }) => type('Escape')],
    ['B on a pad', ({ plugIn }) => plugIn().tap(1)],
    ['waiting', ({ wait }) => wait(PROMPT_MS)],
  ])('is called off by %s', (_, callOff) => {
    const setting = desk();
    setting.controls.ask(KEYS, ['one']);
    callOff(setting);
    expect(setting.controls.store.get().prompt).toBeNull();
    expect(layoutNow(setting.controls, KEYS)).toBe(SOLO_KEYS.defaults);
    expect(setting.heard()).toEqual([]);
  });

  test('listens only to the pad in question, and ends when that is unplugged', () => {
    const { controls, plugIn, type } = desk();
    const other = plugIn({ index: 0 });
    const pad = plugIn({ index: 1 });
    const device = lastDevice(controls);
    controls.ask(device, ['one']);
    other.tap(5);
    type('KeyZ');
    expect(controls.store.get().prompt).not.toBeNull();
    pad.unplug();
    expect(controls.store.get().prompt).toBeNull();
    expect(layoutNow(controls, device)).toBe(device.scheme.defaults);
  });

  test('still holds for the page when storage is blocked', () => {
    const refuse = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    const { controls, devices, key } = desk({ getItem: refuse, setItem: refuse });
    controls.ask(KEYS, ['one']);
    key('keydown', 'KeyQ', 'a');
    const state = controls.store.get();
    expect([devices.held(0), state.saved]).toEqual([ONE, false]);
    expect(labelOf(state, SOLO_KEYS, 'KeyQ'), 'the letter that the press showed').toBe('A');
  });
});

describe('nobody is locked out', () => {
  test('by keys that have all been given other jobs', () => {
    const { controls, type, heard } = desk();
    controls.ask(KEYS, ['one', 'two', 'three', 'four']);
    type('ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Escape');
    type('ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'Escape');
    expect(heard().join()).toBe('up 0,down 0,left 0,right 0,confirm 0,back 0');
  });

  test('by a standard pad whose buttons have', () => {
    const { controls, plugIn, heard } = desk();
    const pad = plugIn();
    controls.ask(lastDevice(controls), ['up', 'down', 'one', 'two']);
    pad.tap(0, 1, 12, 13, 9);
    pad.tap(12, 13, 0, 1, 9);
    expect(heard().join()).toBe('up 0,down 0,confirm 0,back 0,start 0');
  });

  test('by a stick that no guess fits: a held button sets it up, for its model', () => {
    const storage = memoryStorage();
    const { controls, plugIn, wait, heard } = desk(storage);
    const model = { id: 'Odd stick', mapping: '', axes: { 2: -1, 5: 3.29 } };
    const stick = plugIn(model);
    controls.allowPrompts();
    stick.hold({ pressed: [10] });
    wait(SET_UP_HOLD_MS + 200);
    stick.hold();
    const device = lastDevice(controls);
    expect(controls.store.get().prompt?.actions).toEqual(actionsOf(device.scheme.defaults));

    stick.tap({ 4: -1 }, { 4: 1 }, { 3: -1 }, { 3: 1 }, 3, 2, 1, 0);
    // This trigger is a button, and a moment later an axis too.
    stick.hold({ pressed: [6] });
    stick.hold({ pressed: [6], axes: { 2: 1 } });
    stick.hold();
    // It has no more buttons to spare, so four steps are skipped. Then Pause ends the try-out.
    stick.tap(0, 0, 0, 0, 10, 10);
    expect(controls.store.get().prompt).toBeNull();
    expect(heard()).toEqual([]);
    expect(layoutNow(controls, device)).toMatchObject({
      oneTwo: ['button6'],
      threeFour: ['button5'],
    });

    const later = desk(storage);
    later.plugIn({ ...model, index: 2 }).tap({ 4: 1 }, { 3: -1 }, 1, 0, 10);
    expect(later.heard().join()).toBe('down 0,left 0,confirm 0,back 0,start 0');
  });

  test('and a button held in a fight sets nothing up', () => {
    const { controls, plugIn, wait } = desk();
    plugIn({ mapping: '' }).hold({ pressed: [0] });
    wait(2 * SET_UP_HOLD_MS);
    expect(controls.store.get().prompt).toBeNull();
  });
});
