import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Settings } from '#contracts/settings.ts';
import { describeBytes } from '#contracts/upload.ts';
import styles from './Upload.module.css';

interface DropZoneProps {
  file: File | null;
  limits: Settings['limits'];
  onChoose(file: File): void;
}

/** The real file input covers the zone, so that clicks, keys and drops all work as they should. */
export function DropZone({ file, limits, onChoose }: DropZoneProps) {
  const [isOver, setOver] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const report = () => input.current?.files?.[0] && onChoose(input.current.files[0]);
  // On a slow connection, a file can be chosen before this script has loaded.
  const reportEarlyChoice = useEffectEvent(report);
  useEffect(() => void reportEarlyChoice(), []);
  const minutes = Math.round(limits.videoSeconds / 6) / 10;
  return (
    <label className={styles.zone} data-active={isOver || file !== null}>
      <input
        ref={input}
        type="file"
        accept="video/*,.mkv,.mov"
        aria-label="Video of a room"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={report}
      />
      <b>{file?.name ?? 'Choose a video'}</b>
      <span>{file ? describeBytes(file.size) : 'or drop it here'}</span>
      {!file && <span>{`Up to ${minutes} minutes and ${describeBytes(limits.videoBytes)}`}</span>}
    </label>
  );
}
