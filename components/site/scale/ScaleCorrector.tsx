'use client';

import Image from 'next/image';
import { useState } from 'react';
import type { MeasuringView } from '#contracts/scale.ts';
import { Field } from '../Fields.tsx';
import { Form, type FormAction } from '../Form.tsx';
import { Panel } from '../Page.tsx';
import styles from './Scale.module.css';
import { type Ends, TapePicture } from './TapePicture.tsx';
import { metresBetween } from './tape.ts';

const FIRST_ENDS: Ends = { start: { x: 0.35, y: 0.55 }, end: { x: 0.65, y: 0.55 } };

interface ScaleCorrectorProps {
  revision: number;
  views: MeasuringView[];
  correct: FormAction;
}

function describeChange(factor: number): string {
  const percent = Math.round(100 * Math.abs(factor - 1));
  if (percent === 0) return 'That is the size that it already has.';
  return `The room will ${factor > 1 ? 'grow' : 'shrink'} by ${percent}%, and get a new stage.`;
}

export function ScaleCorrector({ revision, views, correct }: ScaleCorrectorProps) {
  const [view, setView] = useState(views[0]);
  const [ends, setEnds] = useState(FIRST_ENDS);
  const [centimetres, setCentimetres] = useState('');
  const measured = view && metresBetween(view, ends.start, ends.end);
  const factor = measured ? Number(centimetres) / 100 / measured : 0;
  return (
    <div className={styles.corrector}>
      <div className={styles.pictures}>
        {view && <TapePicture view={view} ends={ends} onMove={setEnds} />}
        <div className={styles.thumbnails}>
          {views.map((each, index) => (
            <button
              key={each.picture}
              type="button"
              aria-pressed={each === view}
              onClick={() => setView(each)}
            >
              <Image src={each.picture} alt={`View ${index + 1}`} fill />
            </button>
          ))}
        </div>
      </div>
      <Panel>
        <p>Lay the tape on something long whose size you know: a door, a bed, a table.</p>
        <output className={styles.reading} aria-label="Length in the arena">
          {measured ? `${Math.round(100 * measured)} cm` : 'Put both ends on a surface'}
        </output>
        <Form action={correct} submit="Correct the size">
          <input type="hidden" name="revision" value={revision} />
          <input type="hidden" name="factor" value={factor} />
          <Field
            label="True length, in cm"
            type="number"
            min={1}
            step="any"
            value={centimetres}
            onChange={({ target }) => setCentimetres(target.value)}
          />
          {factor > 0 && <p>{describeChange(factor)}</p>}
        </Form>
      </Panel>
    </div>
  );
}
