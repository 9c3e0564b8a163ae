'use client';

import { type SubmitEvent, useState, useTransition } from 'react';
import { describeSeconds } from '#contracts/durations.ts';
import type { Quality, Settings } from '#contracts/settings.ts';
import { LONGEST_ARENA_NAME } from '#contracts/upload.ts';
import { Button, Buttons } from '../Button.tsx';
import { Alert, Choice, Field } from '../Fields.tsx';
import { Meter } from '../Meter.tsx';
import { Panel } from '../Page.tsx';
import { type Parcel, pack } from './parcel.ts';
import type { PickedFile } from './picked-files.ts';
import { RoomZone } from './RoomZone.tsx';
import { unfinishedUploadOf } from './send.ts';
import styles from './Upload.module.css';
import { useUpload } from './useUpload.ts';

interface UploaderProps {
  qualities: readonly { name: Quality; seconds: number; splatCap: number }[];
  defaultQuality: Quality;
  limits: Settings['limits'];
  sourceDays: number;
  /** From a QR code, in place of a session. */
  pass?: string;
}

const SAMPLE = { name: 'Sample dorm', quality: 'draft' } as const;

async function fetchSample(): Promise<Parcel> {
  const response = await fetch('/samples/dorm.mp4');
  if (!response.ok) throw new Error(response.statusText);
  const file = new File([await response.blob()], 'dorm.mp4', { lastModified: 0 });
  return { file, kind: 'video', name: SAMPLE.name };
}

export function Uploader({ qualities, defaultQuality, limits, sourceDays, pass }: UploaderProps) {
  const [parcel, setParcel] = useState<Parcel | null>(null);
  const [typedName, setTypedName] = useState<string | null>(null);
  const [quality, setQuality] = useState(defaultQuality);
  const [words, setWords] = useState('');
  const [isResumed, setResumed] = useState(false);
  const [isFetching, startFetching] = useTransition();
  const upload = useUpload(pass);
  const name = typedName ?? parcel?.name ?? '';

  // Name and quality travel with the first request, so an upload that has begun keeps them.
  const hasBegun = isResumed || upload.fraction > 0;

  async function choose(picked: PickedFile[]) {
    const packed = await pack(picked, limits);
    const isRefused = 'cause' in packed;
    const earlier = isRefused ? undefined : await unfinishedUploadOf(packed.file);
    setParcel(isRefused ? null : packed);
    upload.reset(isRefused ? `${packed.message} ${packed.advice}` : undefined);
    setResumed(earlier !== undefined);
    if (earlier) setTypedName(earlier.name);
    if (earlier) setWords(earlier.words?.join(', ') ?? '');
    if (earlier?.quality) setQuality(earlier.quality);
  }

  function sendSample(sample: Parcel) {
    setParcel(sample);
    setTypedName(SAMPLE.name);
    setQuality(SAMPLE.quality);
    upload.reset();
    return upload.send(sample.file, { kind: sample.kind, ...SAMPLE });
  }

  function trySample() {
    startFetching(() =>
      fetchSample().then(
        (sample) => void sendSample(sample),
        () => upload.reset('The sample video could not be loaded.'),
      ),
    );
  }

  async function cancel() {
    if (parcel) await upload.cancel(parcel.file);
    setResumed(false);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (parcel) void upload.send(parcel.file, { kind: parcel.kind, name, quality, words });
  }

  return (
    <Panel>
      <form onSubmit={submit} className={styles.form}>
        <fieldset disabled={upload.isSending} className={styles.form}>
          <RoomZone file={parcel?.file} limits={limits} onChoose={choose} />
        </fieldset>
        <fieldset disabled={upload.isSending || hasBegun} className={styles.form}>
          <Field
            label="Arena name"
            value={name}
            maxLength={LONGEST_ARENA_NAME}
            onChange={({ target }) => setTypedName(target.value)}
          />
          <Field
            label="Anything special to throw?"
            placeholder="Optional: surfboard, teddy bear"
            required={false}
            value={words}
            onChange={({ target }) => setWords(target.value)}
          />
          <Choice<Quality>
            label="Quality"
            name="quality"
            options={qualities.map(({ name, seconds, splatCap }) => ({
              value: name,
              hint:
                parcel?.kind === 'splats'
                  ? `${splatCap.toLocaleString('en')} splats`
                  : describeSeconds(seconds),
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
            <Button quiet onClick={cancel}>
              Cancel
            </Button>
          </Buttons>
        ) : (
          <Buttons key="idle">
            <Button type="submit" disabled={parcel === null}>
              {hasBegun ? 'Carry on' : 'Make the arena'}
            </Button>
            {hasBegun && (
              <Button quiet onClick={cancel}>
                Cancel
              </Button>
            )}
            {!hasBegun && !pass && (
              <Button quiet disabled={isFetching} onClick={trySample}>
                Try the sample video
              </Button>
            )}
          </Buttons>
        )}
        <p className={styles.promise}>
          The arena is private until you share it. Nobody else gets what you filmed, and it is
          deleted {sourceDays === 1 ? 'a day' : `${sourceDays} days`} after the arena is made.
        </p>
      </form>
    </Panel>
  );
}
