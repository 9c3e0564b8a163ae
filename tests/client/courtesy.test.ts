import { expect, test } from 'vitest';
import { Courtesy } from '#game/client/courtesy.ts';

/** Frames come at 60 Hz unless the picture is drawn. Gives whether it was, at each given time. */
function drawnAt(times: number[], frameMs: number, presses: number[]): boolean[] {
  const courtesy = new Courtesy(false);
  let [now, drawn] = [0, false];
  return times.map((time) => {
    while (now < time) {
      now += drawn ? frameMs : 17;
      for (const press of presses) if (press <= now) courtesy.menuWorked(press);
      drawn = courtesy.allows(now, true);
    }
    return drawn;
  });
}

test('a slow picture waits for as long as a menu is worked, and a quick one never', () => {
  const [times, presses] = [
    [1500, 2300, 3300, 4500],
    [2000, 2500, 3000],
  ];
  expect(drawnAt(times, 200, presses)).toEqual([true, false, false, true]);
  expect(drawnAt(times, 33, presses)).toEqual([true, true, true, true]);
});
