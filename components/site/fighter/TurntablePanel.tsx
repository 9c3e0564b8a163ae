import { type KeyboardEvent, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Skin } from '#contracts/fighter.ts';
import { ACTS, type Act, Turntable } from '#game/client/turntable.ts';
import styles from './Fighter.module.css';

const RADIANS_PER_PIXEL = 0.012;
const KEY_TURNS: Record<string, number> = { ArrowLeft: -Math.PI / 8, ArrowRight: Math.PI / 8 };

export function TurntablePanel({ skin }: { skin: Skin }) {
  const [turntable] = useState(() => new Turntable());
  const { store } = turntable;
  const { status, caption } = useSyncExternalStore(store.subscribe, store.get, store.get);
  const [act, setAct] = useState<Act>('moves');
  const canvas = useRef<HTMLCanvasElement>(null);
  const { id, base, height } = skin;

  useEffect(() => {
    const lifetime = new AbortController();
    if (canvas.current) turntable.mount(canvas.current, lifetime.signal);
    return () => lifetime.abort();
  }, [turntable]);
  useEffect(() => {
    const wanted = new AbortController();
    void turntable.wear({ id, base, height }, wanted.signal);
    return () => wanted.abort();
  }, [turntable, id, base, height]);
  useEffect(() => turntable.play(base, act), [turntable, base, act]);

  function turnByKey({ key }: KeyboardEvent) {
    if (KEY_TURNS[key]) turntable.turn(KEY_TURNS[key]);
  }

  return (
    <section className={styles.turntable} data-status={status} aria-label="Turntable">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={`${skin.name}. Drag, or press left and right, to turn.`}
        onKeyDown={turnByKey}
        onPointerMove={({ buttons, movementX }) =>
          buttons && turntable.turn(movementX * RADIANS_PER_PIXEL)
        }
      />
      <p role={status === 'failed' ? 'alert' : undefined}>
        {status === 'loading' ? 'Loading…' : caption}
      </p>
      <div className={styles.acts}>
        {ACTS.map((name) => (
          <button key={name} type="button" aria-pressed={name === act} onClick={() => setAct(name)}>
            {name}
          </button>
        ))}
      </div>
    </section>
  );
}
