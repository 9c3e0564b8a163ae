/** The files that were chosen or dropped, with those in dropped folders. */
import { isHidden } from '#contracts/photo-set.ts';

export interface PickedFile {
  /** Within the folder, if it came in one. */
  path: string;
  file: File;
}

export function chosenFiles(files: FileList | null): PickedFile[] {
  return [...(files ?? [])].map((file) => ({ path: file.name, file }));
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // Chromium answers a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...done) => reader.readEntries(...done));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (isHidden(entry.name)) return [];
  if (entry.isDirectory) {
    const children = await childrenOf(entry as FileSystemDirectoryEntry);
    return (await Promise.all(children.map(filesUnder))).flat();
  }
  const file = await new Promise<File>((...done) => (entry as FileSystemFileEntry).file(...done));
  return [{ path: entry.fullPath.slice(1), file }];
}

/** Must be called within the drop event, which takes its items away when it ends. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenFiles(files);
  return (await Promise.all(entries.map(filesUnder))).flat();
}
