/** The real controls on a stand-in for the browser: no test can drive a real gamepad. */
import { onTestFinished, vi } from 'vitest';
import { ControlSettings } from '#game/client/bindings.ts';
import { type PadOptions, padReport } from './pad-report.ts';

const POLL_MS = 10;

export function memoryStorage() {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  };
}

export function desk(storage: object = memoryStorage()) {
  const window = new EventTarget();
  const plugged = new Map<number, PadOptions>();
  vi.useFakeTimers();
  vi.stubGlobal('window', window);
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('navigator', { getGamepads: () => [...plugged.values()].map(padReport) });
  const lifetime = new AbortController();
  onTestFinished(() => {
    lifetime.abort();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  const log: string[] = [];
  const game = { fighting: false };
  const controls = new ControlSettings();
  const devices = controls.mount(
    {
      changed: () => {},
      command: (command, player) => log.push(`${command} ${player}`),
      interrupt: () => game.fighting && log.push('pause') > 0,
      reset: () => log.push('reset'),
      connected: (pads) => log.push(`pads ${pads}`),
    },
    lifetime.signal,
  );

  const wait = (ms: number) => {
    for (let waited = 0; waited < ms; waited += POLL_MS) {
      vi.advanceTimersByTime(POLL_MS);
      devices.poll(performance.now());
    }
  };
  const key = (type: string, code: string, letter = code) =>
    window.dispatchEvent(Object.assign(new Event(type), { code, key: letter }));
  const plugIn = (options: PadOptions = {}) => {
    const { index = 0 } = options;
    const hold = (held: Pick<PadOptions, 'axes' | 'pressed'> = {}) => {
      plugged.set(index, { ...options, ...held, axes: { ...options.axes, ...held.axes } });
      wait(POLL_MS);
    };
    hold();
    return {
      hold,
      /** A number is a button. */
      tap: (...parts: (number | PadOptions['axes'])[]) => {
        for (const part of parts) {
          hold(typeof part === 'number' ? { pressed: [part] } : { axes: part });
          hold();
        }
      },
      unplug: () => {
        plugged.delete(index);
        wait(POLL_MS);
      },
    };
  };

  return {
    controls,
    devices,
    game,
    window,
    wait,
    key,
    plugIn,
    type: (...codes: string[]) => {
      for (const code of codes) for (const type of ['keydown', 'keyup']) key(type, code);
    },
    /** What the game was told since the last call, without news of connections unless asked. */
    heard: (ignored = /^pads/) => log.splice(0).filter((line) => !ignored.test(line)),
  };
}
