'use client';

import { type SubmitEvent, useState } from 'react';
import { checkFighterFiles, withoutStrays } from '#contracts/fighter-source.ts';
import { LONGEST_NAME } from '#contracts/names.ts';
import { isHidden, PHOTO_HEAD_BYTES } from '#contracts/photo-set.ts';
import type { Limits } from '#contracts/settings.ts';
import { Button, Buttons } from '../Button.tsx';
import { Alert, Field } from '../Fields.tsx';
import { Meter } from '../Meter.tsx';
import { Panel } from '../Page.tsx';
import { DropZone } from '../upload/DropZone.tsx';
import type { PickedFile } from '../upload/picked-files.ts';
import { tarOf } from '../upload/tar.ts';
import styles from '../upload/Upload.module.css';
import { useUpload } from '../upload/useUpload.ts';
import { ChosenFiles } from './ChosenFiles.tsx';
import own from './Fighter.module.css';

async function described(file: File) {
  const head = new Uint8Array(await file.slice(0, PHOTO_HEAD_BYTES).arrayBuffer());
  return { file, name: file.name, bytes: file.size, head };
}

function archiveOf(files: readonly File[]): File {
  const entries = files.map((file) => ({ name: file.name, file }));
  const lastModified = Math.max(...files.map((file) => file.lastModified));
  return new File([tarOf(entries)], `fighter from ${files[0]?.name}`, { lastModified });
}

export function FighterUploader({ limits }: { limits: Limits }) {
  const [files, setFiles] = useState<readonly File[]>([]);
  const [name, setName] = useState('');
  const upload = useUpload();

  /** Adds to what is there, since a phone's camera hands over one photo at a time. */
  async function choose(picked: PickedFile[]) {
    const seen = await Promise.all(
      picked.filter(({ path }) => !isHidden(path)).map(({ file }) => described(file)),
    );
    const isFolder = picked.some(({ path }) => path.includes('/'));
    const added = (isFolder ? withoutStrays(seen) : seen).map(({ file }) => file);
    const isReplaced = (old: File) =>
      added.some((it) => it.name === old.name && it.size === old.size);
    const all = [...files.filter((file) => !isReplaced(file)), ...added];
    const refusal = checkFighterFiles(await Promise.all(all.map(described)), limits);
    upload.reset(refusal ? `${refusal.message} ${refusal.advice}` : undefined);
    if (!refusal) setFiles(all);
  }

  function remove(file: File) {
    setFiles(files.filter((it) => it !== file));
    upload.reset();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void upload.send(archiveOf(files), { kind: 'fighter', name, consent: 'given' });
  }

  return (
    <Panel>
      <form onSubmit={submit} className={styles.form}>
        <fieldset disabled={upload.isSending} className={styles.form}>
          <DropZone
            label="Photos or a GLB of a person"
            isFilled={files.length > 0}
            onChoose={choose}
          >
            <b>{files.length > 0 ? 'Add more' : 'Choose photos'}</b>
            <span>or drop them here: up to {limits.fighterPhotos}, in any order</span>
            <span>A GLB of a person in an A-pose or a T-pose works too</span>
          </DropZone>
          {files.length > 0 && <ChosenFiles files={files} onRemove={remove} />}
          <Field
            label="Fighter name"
            value={name}
            maxLength={LONGEST_NAME}
            onChange={({ target }) => setName(target.value)}
          />
          <label className={own.consent}>
            <input type="checkbox" required />
            <span>
              <b>This is me, or somebody who has agreed to become a fighter.</b> Only you see the
              photos, and they are deleted once the fighter is made.
            </span>
          </label>
        </fieldset>
        {upload.isSending && <Meter label="Upload" fraction={upload.fraction} />}
        {upload.error && <Alert>{upload.error}</Alert>}
        <Buttons>
          <Button type="submit" disabled={files.length === 0 || upload.isSending}>
            Make the fighter
          </Button>
        </Buttons>
      </form>
    </Panel>
  );
}
