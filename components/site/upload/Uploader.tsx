'use client';

import { type SubmitEvent, useState, useTransition } from 'react';
import { describeSeconds } from '#contracts/durations.ts';
import type { Quality, Settings } from '#contracts/settings.ts';
import { LONGEST_ARENA_NAME, tooLarge } from '#contracts/upload.ts';
import { Button, Buttons } from '../Button.tsx';
import { Alert, Choice, Field } from '../Fields.tsx';
import { Meter } from '../Meter.tsx';
import { Panel } from '../Page.tsx';
import { DropZone } from './DropZone.tsx';
import { unfinishedUploadOf } from './send.ts';
import styles from './Upload.module.css';
import { useUpload } from './useUpload.ts';

interface UploaderProps {
  qualities: readonly { name: Quality; seconds: number }[];
  defaultQuality: Quality;
  limits: Settings['limits'];
}

const SAMPLE = { name: 'Sample dorm', quality: 'draft' } as const;

async function fetchSample(): Promise<File> {
  const response = await fetch('/samples/dorm.mp4');
  if (!response.ok) throw new Error(response.statusText);
  return new File([await response.blob()], 'dorm.mp4', { lastModified: 0 });
}

function nameFrom({ name }: File): string {
  return name
    .replace(/\.\w+$/, '')
    .replaceAll('_', ' ')
    .slice(0, LONGEST_ARENA_NAME);
}

export function Uploader({ qualities, defaultQuality, limits }: UploaderProps) {
  const [file, setFile] = useState<File | null>(null);
  const [typedName, setTypedName] = useState<string | null>(null);
  const [quality, setQuality] = useState(defaultQuality);
  const [isResumed, setResumed] = useState(false);
  const [isFetching, startFetching] = useTransition();
  const upload = useUpload();
  const name = typedName ?? (file ? nameFrom(file) : '');

  // Name and quality travel with the first request, so an upload that has begun keeps them.
  const hasBegun = isResumed || upload.fraction > 0;

  async function choose(chosen: File) {
    const problem = tooLarge(chosen.size, limits.videoBytes);
    const earlier = await unfinishedUploadOf(chosen);
    setFile(problem ? null : chosen);
    upload.reset(problem ? `${problem.message} ${problem.advice}` : undefined);
    setResumed(earlier !== undefined);
    if (earlier) setTypedName(earlier.name);
    if (earlier?.quality) setQuality(earlier.quality);
  }

  function sendSample(sample: File) {
    setFile(sample);
    setTypedName(SAMPLE.name);
    setQuality(SAMPLE.quality);
    upload.reset();
    return upload.send(sample, SAMPLE.name, SAMPLE.quality);
  }

  function trySample() {
    startFetching(() =>
      fetchSample().then(
        (sample) => void sendSample(sample),
        () => upload.reset('The sample video could not be loaded.'),
      ),
    );
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (file) void upload.send(file, name, quality);
  }

  return (
    <Panel>
      <form onSubmit={submit} className={styles.form}>
        <fieldset disabled={upload.isSending} className={styles.form}>
          <DropZone file={file} limits={limits} onChoose={choose} />
        </fieldset>
        <fieldset disabled={upload.isSending || hasBegun} className={styles.form}>
          <Field
            label="Arena name"
            value={name}
            maxLength={LONGEST_ARENA_NAME}
            onChange={({ target }) => setTypedName(target.value)}
          />
          <Choice<Quality>
            label="Quality"
            name="quality"
            options={qualities.map(({ name, seconds }) => ({
              value: name,
              hint: describeSeconds(seconds),
            }))}
            chosen={quality}
            onChoose={setQuality}
          />
        </fieldset>
        {(upload.isSending || upload.fraction > 0) && (
          <Meter label="Upload" fraction={upload.fraction} />
        )}
        {upload.error && <Alert>{upload.error}</Alert>}
        {upload.isSending ? (
          <Buttons key="sending">
            <Button quiet onClick={upload.pause}>
              Pause at {Math.floor(upload.fraction * 100)}%
            </Button>
          </Buttons>
        ) : (
          <Buttons key="idle">
            <Button type="submit" disabled={file === null}>
              {hasBegun ? 'Carry on' : 'Make the arena'}
            </Button>
            <Button quiet disabled={isFetching} onClick={trySample}>
              Try the sample video
            </Button>
          </Buttons>
        )}
      </form>
    </Panel>
  );
}
