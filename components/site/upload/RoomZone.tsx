import { describeBytes } from '#contracts/bytes.ts';
import type { Limits } from '#contracts/settings.ts';
import { DropZone } from './DropZone.tsx';
import type { PickedFile } from './picked-files.ts';

interface RoomZoneProps {
  file: File | undefined;
  limits: Limits;
  onChoose(files: PickedFile[]): void;
}

export function RoomZone({ file, limits, onChoose }: RoomZoneProps) {
  const minutes = Math.round(limits.videoSeconds / 6) / 10;
  return (
    <DropZone
      label="Video, photos or splat of a room"
      isFilled={file !== undefined}
      onChoose={onChoose}
    >
      <b>{file?.name ?? 'Choose a video'}</b>
      {file ? (
        <span>{describeBytes(file.size)}</span>
      ) : (
        <>
          <span>{`or drop it here: up to ${minutes} minutes and ${describeBytes(limits.videoBytes)}`}</span>
          <span>A set of photos works too, and so does a splat from another app</span>
        </>
      )}
    </DropZone>
  );
}
