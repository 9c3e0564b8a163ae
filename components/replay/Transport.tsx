import { memo, useEffect } from 'react';
import { TICKS_PER_SECOND } from '#game/client/index.ts';
import type { Film, Marks, Viewer, ViewerState } from '#game/client/replay/index.ts';
import { timeOf } from '../game/words.ts';
import { Button } from '../site/Button.tsx';
import styles from './Replay.module.css';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const LEAP_TICKS = 5 * TICKS_PER_SECOND;
const TURN = Math.PI / 24;

/** By a key's `code`. */
const SHORTCUTS: Readonly<Record<string, (viewer: Viewer, tick: number) => void>> = {
  Space: (viewer) => viewer.toggle(),
  Comma: (viewer) => viewer.step(-1),
  Period: (viewer) => viewer.step(1),
  ArrowLeft: (viewer, tick) => viewer.seek(tick - LEAP_TICKS),
  ArrowRight: (viewer, tick) => viewer.seek(tick + LEAP_TICKS),
  KeyA: (viewer) => viewer.look({ turn: TURN }),
  KeyD: (viewer) => viewer.look({ turn: -TURN }),
  KeyW: (viewer) => viewer.look({ zoom: 0.08 }),
  KeyS: (viewer) => viewer.look({ zoom: -0.08 }),
  KeyQ: (viewer) => viewer.look({ tilt: -0.06 }),
  KeyE: (viewer) => viewer.look({ tilt: 0.06 }),
};

/** Controls keep the keys that work them. */
function belongsToControl({ code, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return target.closest(code === 'Space' ? 'button, select, [type=checkbox]' : 'select') !== null;
}

const MarkedBar = memo(function MarkedBar({ film, marks }: { film: Film; marks: Marks }) {
  const at = (tick: number) => ({ left: `${(100 * tick) / Math.max(film.track.lastTick, 1)}%` });
  return (
    <div className={styles.marks} aria-hidden>
      {marks.rounds.map((tick, round) => (
        <b key={tick} style={at(tick)}>
          R{round + 1}
        </b>
      ))}
      {marks.hits.map(({ tick, side, damage }) => (
        <i
          key={`${tick} ${side}`}
          data-by={side}
          style={{ ...at(tick), height: `${Math.min(14 + damage, 46)}%` }}
        />
      ))}
      {marks.knockouts.map((tick) => (
        <em key={tick} style={at(tick)}>
          KO
        </em>
      ))}
      {film.missedPunishes.map(({ tick }) => (
        <u key={tick} style={at(tick)} />
      ))}
    </div>
  );
});

export function Transport({
  viewer,
  state,
  marks,
}: {
  viewer: Viewer;
  state: ViewerState;
  marks: Marks;
}) {
  const { tick, isPlaying, speed, camera, picture, clipping } = state;
  const { lastTick } = viewer.film.track;
  const isDisabled = picture.name !== 'ready' || clipping !== null;
  useEffect(() => {
    if (isDisabled) return;
    function obey(event: KeyboardEvent) {
      const shortcut = SHORTCUTS[event.code];
      if (!shortcut || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event))
        return;
      event.preventDefault();
      shortcut(viewer, viewer.store.get().tick);
    }
    window.addEventListener('keydown', obey);
    return () => window.removeEventListener('keydown', obey);
  }, [viewer, isDisabled]);

  return (
    <fieldset className={styles.transport} disabled={isDisabled} aria-label="Playback">
      <div className={styles.scrub}>
        <MarkedBar film={viewer.film} marks={marks} />
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={timeOf(tick)}
          max={lastTick}
          value={tick}
          onChange={({ target }) => viewer.seek(target.valueAsNumber)}
        />
      </div>
      <Button size="small" onClick={() => viewer.toggle()}>
        {isPlaying ? 'Pause' : 'Play'}
      </Button>
      <Button size="small" quiet aria-label="−1 frame" onClick={() => viewer.step(-1)}>
        −1
      </Button>
      <Button size="small" quiet aria-label="+1 frame" onClick={() => viewer.step(1)}>
        +1
      </Button>
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ target }) => viewer.setSpeed(Number(target.value))}
      >
        {SPEEDS.map((it) => (
          <option key={it} value={it}>
            {it}×
          </option>
        ))}
      </select>
      <span className={styles.time}>
        {timeOf(tick)} / {timeOf(lastTick)}
      </span>
      <Button size="small" quiet onClick={() => viewer.look(camera ? null : {})}>
        {camera ? 'Match camera' : 'Free camera'}
      </Button>
      <p className={styles.keys}>
        Space plays, comma and full stop step a frame, and the arrows leap five seconds. Drag the
        picture, or use W A S D Q E, to move the camera.
      </p>
    </fieldset>
  );
}
