'use client';

import { useEffect, useMemo, useState } from 'react';
import { type EffectPath, withValue } from '#game/content/effects/edit.ts';
import {
  EFFECT_FILES,
  EFFECTS,
  type EffectName,
  fileNameOf,
} from '#game/content/effects/library.ts';
import { readEffect } from '#game/content/effects/read.ts';
import { download } from '../download.ts';
import { Button, Buttons } from '../site/Button.tsx';
import { Select } from '../site/Fields.tsx';
import styles from './Effects.module.css';
import { Emitters } from './Emitters.tsx';
import { Stage } from './Stage.tsx';

const DRAFTS = 'splat-fighter.effect-draft.';
const NAMES = Object.keys(EFFECT_FILES) as EffectName[];

function draftOf(name: EffectName): string {
  try {
    return localStorage.getItem(DRAFTS + name) ?? EFFECT_FILES[name];
  } catch {
    return EFFECT_FILES[name];
  }
}

function keepDraft(name: EffectName, text: string): void {
  try {
    if (text === EFFECT_FILES[name]) localStorage.removeItem(DRAFTS + name);
    else localStorage.setItem(DRAFTS + name, text);
  } catch {
    // It can still be downloaded.
  }
}

export function EffectEditor({ arenaUrl }: { arenaUrl: string }) {
  const [name, setName] = useState<EffectName>('hit');
  const [text, setText] = useState(EFFECT_FILES.hit);
  const reading = useMemo(() => readEffect(text), [text]);
  // While the text is wrong, the last effect that was right plays on.
  const [effect, setEffect] = useState(EFFECTS.hit);
  if ('effect' in reading && reading.effect !== effect) setEffect(reading.effect);
  useEffect(() => setText(draftOf(name)), [name]);

  function write(next: string) {
    setText(next);
    keepDraft(name, next);
  }
  const change = (path: EffectPath, value: unknown) => write(withValue(text, path, value));

  return (
    <div className={styles.editor}>
      <div className={styles.column}>
        <Stage key={arenaUrl} arenaUrl={arenaUrl} name={name} effect={effect} />
        <label className={styles.source}>
          <span>{fileNameOf(name)}</span>
          <textarea
            value={text}
            spellCheck={false}
            wrap="off"
            onChange={({ target }) => write(target.value)}
          />
        </label>
        <div role="status" className={styles.problems}>
          {'problems' in reading && reading.problems.join('\n')}
        </div>
      </div>
      <div className={styles.column}>
        <Select
          label="Effect"
          value={name}
          onChange={({ target }) => setName(target.value as EffectName)}
        >
          {NAMES.map((it) => (
            <option key={it} value={it}>
              {fileNameOf(it)}
            </option>
          ))}
        </Select>
        <Buttons>
          <Button
            size="small"
            disabled={'problems' in reading}
            onClick={() =>
              download(new File([text], fileNameOf(name), { type: 'application/yaml' }))
            }
          >
            Download
          </Button>
          <Button
            size="small"
            quiet
            disabled={text === EFFECT_FILES[name]}
            onClick={() =>
              confirm('Discard your changes to this effect?') && write(EFFECT_FILES[name])
            }
          >
            Revert
          </Button>
        </Buttons>
        <Emitters key={name} effect={effect} disabled={'problems' in reading} onChange={change} />
      </div>
    </div>
  );
}
