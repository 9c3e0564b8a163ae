import { type DragEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { chosenFiles, droppedFiles, type PickedFile } from './picked-files.ts';
import styles from './Upload.module.css';

interface DropZoneProps {
  label: string;
  isFilled: boolean;
  onChoose(files: PickedFile[]): void;
  children: ReactNode;
}

/** The real file input covers the zone, so that clicks and keys work as they should. */
export function DropZone({ label, isFilled, onChoose, children }: DropZoneProps) {
  const [isOver, setOver] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  function report() {
    const files = chosenFiles(input.current?.files ?? null);
    if (files.length > 0) onChoose(files);
    // Or choosing the same file again would be no change.
    if (input.current) input.current.value = '';
  }
  function drop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    void droppedFiles(event.dataTransfer).then(onChoose);
  }
  // On a slow connection, a file can be chosen before this script has loaded.
  const reportEarlyChoice = useEffectEvent(report);
  useEffect(() => void reportEarlyChoice(), []);
  return (
    <label className={styles.zone} data-active={isOver || isFilled}>
      {/* No `accept`: phones grey out the extensions that they don't know, as those of splats. */}
      <input
        ref={input}
        type="file"
        multiple
        aria-label={label}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={drop}
        onChange={report}
      />
      {children}
    </label>
  );
}
