import { useState } from 'react';
import { affector, type Effect, emitterShape, FACINGS, LOOKS } from '#contracts/effect.ts';
import type { EffectPath } from '#game/content/effects/edit.ts';
import { Button, Buttons } from '../site/Button.tsx';
import styles from './Effects.module.css';
import { Picker, type Range, Slider, Sliders } from './Inputs.tsx';

const SHAPE_KINDS = emitterShape.options.map(({ shape }) => shape.kind.value);
const AFFECTOR_KINDS = affector.options.map(({ shape }) => shape.kind.value);
const NEW_EMITTER = { name: 'sparks', count: 12, speed: 4, length: 0.08, heat: 1 };

const XYZ = ['x', 'y', 'z'];
const AGES = ['at birth', 'at death'];
const SPREAD = ['least', 'most'];
const SHARE: Range = [0, 1, 0.05];
const LENGTH: Range = [0, 3, 0.01];
/** The sliders of each field that is a number, or several. The text can go beyond their ends. */
const FIELDS: Readonly<Record<string, readonly [Range, string[]?]>> = {
  count: [[1, 80, 1]],
  life: [[1, 90, 1], SPREAD],
  delay: [[0, 40, 1]],
  over: [[0, 60, 1]],
  at: [[-2, 2, 0.05], XYZ],
  axis: [[-1, 1, 0.1], XYZ],
  speed: [[-10, 40, 0.5], SPREAD],
  drag: [[0, 30, 1]],
  length: [LENGTH, AGES],
  width: [LENGTH, AGES],
  variety: [SHARE],
  degrees: [[0, 180, 1]],
  spin: [[0, 1000, 20]],
  opacity: [SHARE],
  heat: [SHARE, AGES],
  radius: [LENGTH],
  size: [LENGTH, XYZ],
  velocity: [[-5, 5, 0.1], XYZ],
  point: [[-2, 2, 0.05], XYZ],
  in: [SHARE],
  out: [SHARE],
};

type OnChange = (path: EffectPath, value: unknown) => void;

interface NumbersProps {
  of: { readonly kind?: string; readonly [field: string]: unknown };
  path: EffectPath;
  onChange: OnChange;
}

function Numbers({ of, path, onChange }: NumbersProps) {
  const strength: Range = of.kind === 'gravity' ? [-30, 60, 1] : SHARE;
  const thickness = of.kind === 'donut' ? { thickness: [LENGTH] as const } : {};
  return Object.entries({ ...FIELDS, ...thickness, strength: [strength] as const }).map(
    ([field, [range, parts]]) => {
      const [value, label] = [of[field], field];
      const change = (to: unknown) => onChange([...path, field], to);
      if (typeof value === 'number')
        return <Slider key={field} {...{ label, range, value }} onChange={change} />;
      if (!Array.isArray(value) || !parts) return null;
      return <Sliders key={field} {...{ label, range, parts }} values={value} onChange={change} />;
    },
  );
}

export function Emitters({
  effect,
  disabled,
  onChange,
}: {
  effect: Effect;
  disabled: boolean;
  onChange: OnChange;
}) {
  const { emitters } = effect;
  const [wanted, setWanted] = useState(0);
  const index = Math.min(wanted, emitters.length - 1);
  const emitter = emitters[index];
  if (!emitter) return null;
  const path = ['emitters', index];
  const affectors = [...path, 'affectors'];
  const titles = emitters.map(({ name }, at) => `${at + 1}. ${name}`);
  const pick = (field: 'look' | 'facing', options: readonly string[]) => (
    <Picker
      label={field}
      options={options}
      value={emitter[field]}
      onChange={(it) => onChange([...path, field], it)}
    />
  );

  function add() {
    onChange(['emitters', emitters.length], NEW_EMITTER);
    setWanted(emitters.length);
  }

  return (
    <fieldset className={styles.form} disabled={disabled} aria-label="Emitters">
      <label className={styles.row}>
        <span>colour</span>
        <input
          type="color"
          value={effect.colour}
          onChange={({ target }) => onChange(['colour'], target.value)}
        />
      </label>
      <Picker
        label="emitter"
        options={titles}
        value={titles[index] ?? ''}
        onChange={(it) => setWanted(titles.indexOf(it))}
      />
      <Buttons>
        <Button size="small" quiet onClick={add}>
          Add emitter
        </Button>
        <Button
          size="small"
          quiet
          disabled={emitters.length === 1}
          onClick={() => onChange(path, undefined)}
        >
          Remove emitter
        </Button>
      </Buttons>

      <h2>Shape</h2>
      <Picker
        label="shape"
        options={SHAPE_KINDS}
        value={emitter.shape.kind}
        onChange={(kind) => onChange([...path, 'shape'], { kind })}
      />
      <Numbers of={emitter.shape} path={[...path, 'shape']} onChange={onChange} />

      <h2>Particles</h2>
      {pick('look', LOOKS)}
      {pick('facing', FACINGS)}
      <Numbers of={emitter} path={path} onChange={onChange} />

      {emitter.affectors.map((it, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an affector is known only by its place in the stack
        <div key={at} className={styles.form}>
          <h2>
            {it.kind}
            <button type="button" onClick={() => onChange([...affectors, at], undefined)}>
              Remove {it.kind}
            </button>
          </h2>
          <Numbers of={it} path={[...affectors, at]} onChange={onChange} />
        </div>
      ))}
      <h2>Add an affector</h2>
      <Buttons>
        {AFFECTOR_KINDS.map((kind) => (
          <Button
            key={kind}
            size="small"
            quiet
            onClick={() => onChange([...affectors, emitter.affectors.length], { kind })}
          >
            {kind}
          </Button>
        ))}
      </Buttons>
    </fieldset>
  );
}
