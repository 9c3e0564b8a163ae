import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Effect } from '#contracts/effect.ts';
import { EffectPreview, lengthOf, type Playback } from '#game/client/effect-preview.ts';
import type { PictureStatus } from '#game/client/picture.ts';
import type { EffectName } from '#game/content/effects/library.ts';
import { Button } from '../site/Button.tsx';
import { Alert } from '../site/Fields.tsx';
import { Meter } from '../site/Meter.tsx';
import styles from './Effects.module.css';
import { Slider } from './Inputs.tsx';

const SPARK = { at: 'chest', size: 0.5 } as const;
const DUST = { at: 'floor', size: 1 } as const;
const WHOLE = { at: 'chest', size: 1 } as const;
/** Where and how large the game plays those that are no sparks. */
const PLACES: Partial<Record<EffectName, Pick<Playback, 'at' | 'size'>>> = {
  landing: DUST,
  footDust: DUST,
  beacon: { at: 'floor', size: 0.5 },
  checkpoint: { at: 'floor', size: 0.45 },
  boost: { at: 'floor', size: 0.38 },
  hazard: { at: 'floor', size: 0.28 },
  wallDust: WHOLE,
  rageFlame: WHOLE,
  rageMove: WHOLE,
  wreck: WHOLE,
};

export function Stage({
  arenaUrl,
  name,
  effect,
}: {
  arenaUrl: string;
  name: EffectName;
  effect: Effect;
}) {
  const holder = useRef<HTMLDivElement>(null);
  const preview = useRef<EffectPreview>(null);
  const [status, setStatus] = useState<PictureStatus>({
    name: 'loading',
    step: 'code',
    fraction: 0,
  });
  const [controls, setControls] = useState({
    force: 0.5,
    speed: 0.5,
    heldTick: null as number | null,
  });
  const set = (changes: Partial<typeof controls>) => setControls({ ...controls, ...changes });
  const playback = useEffectEvent(
    (): Playback => ({ effect, ...(PLACES[name] ?? SPARK), ...controls }),
  );

  useEffect(() => {
    if (!holder.current) return;
    const lifetime = new AbortController();
    const showing = { url: arenaUrl, playback: playback() };
    preview.current = new EffectPreview(holder.current, showing, setStatus, lifetime.signal);
    return () => lifetime.abort();
  }, [arenaUrl]);
  useEffect(() => {
    if (preview.current) preview.current.playback = playback();
  });

  const { force, speed, heldTick } = controls;
  return (
    <section aria-label="Preview" data-picture={status.name}>
      <div className={styles.stage}>
        <div ref={holder} />
        {status.name === 'loading' && <Meter label="Loading the room" fraction={status.fraction} />}
        {status.name === 'failed' && (
          <Alert>{status.detail || 'The picture was lost. Reload the page.'}</Alert>
        )}
      </div>
      <div className={styles.transport}>
        <Button size="small" quiet onClick={() => set({ heldTick: heldTick === null ? 3 : null })}>
          {heldTick === null ? 'Pause' : 'Play'}
        </Button>
        <Slider
          label="Tick"
          range={[0, lengthOf(effect), 1]}
          value={heldTick ?? 0}
          onChange={(it) => set({ heldTick: it })}
        />
        <Slider
          label="Playback"
          range={[0.1, 1, 0.1]}
          value={speed}
          onChange={(it) => set({ speed: it })}
        />
        <Slider
          label="Force"
          range={[0, 1, 0.05]}
          value={force}
          onChange={(it) => set({ force: it })}
        />
      </div>
    </section>
  );
}
