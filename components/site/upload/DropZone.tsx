import { type DragEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { describeBytes } from '#contracts/bytes.ts';
import type { Limits } from '#contracts/settings.ts';
import { chosenFiles, droppedFiles, type PickedFile } from './picked-files.ts';
import styles from './Upload.module.css';

interface DropZoneProps {
  file: File | undefined;
  limits: Limits;
  onChoose(files: PickedFile[]): void;
}

/** The real file input covers the zone, so that clicks and keys work as they should. */
export function DropZone({ file, limits, onChoose }: DropZoneProps) {
  const [isOver, setOver] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  function report() {
    const files = chosenFiles(input.current?.files ?? null);
    if (files.length > 0) onChoose(files);
  }
  function drop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    void droppedFiles(event.dataTransfer).then(onChoose);
  }
  // On a slow connection, a file can be chosen before this script has loaded.
  const reportEarlyChoice = useEffectEvent(report);
  useEffect(() => void reportEarlyChoice(), []);
  const minutes = Math.round(limits.videoSeconds / 6) / 10;
  return (
    <label className={styles.zone} data-active={isOver || file !== undefined}>
      {/* No `accept`: phones grey out the extensions that they don't know, as those of splats. */}
      <input
        ref={input}
        type="file"
        multiple
        aria-label="Video, photos or splat of a room"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={drop}
        onChange={report}
      />
      <b>{file?.name ?? 'Choose a video'}</b>
      {file ? (
        <span>{describeBytes(file.size)}</span>
      ) : (
        <>
          <span>{`or drop it here: up to ${minutes} minutes and ${describeBytes(limits.videoBytes)}`}</span>
          <span>A set of photos works too, and so does a splat from another app</span>
        </>
      )}
    </label>
  );
}
