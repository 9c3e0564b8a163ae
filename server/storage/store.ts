import type { Readable } from 'node:stream';

export interface BlobFacts {
  bytes: number;
  modified: Date;
}

export interface OpenBlob extends BlobFacts {
  /** Read it or destroy it. */
  stream: Readable;
}

export interface ListedBlob extends BlobFacts {
  key: string;
}

/** Where blobs lie. A key names a file, or the folder of all keys that go on from it. */
export interface Store {
  /** Null unless it is a file. */
  stat(key: string): Promise<BlobFacts | null>;
  open(key: string): Promise<OpenBlob | null>;
  /** All files under a folder, however deep. Names that begin with a dot are not blobs. */
  list(folder: string): Promise<ListedBlob[]>;
  /** Moves a local file to `key`. Readers get the old content or the new. */
  put(key: string, file: string): Promise<void>;
  isPublished(key: string): Promise<boolean>;
  /** Moves a local folder to `key`, whole or not at all. Of two at once, one wins. */
  publish(key: string, folder: string): Promise<void>;
  /** A file or a folder. */
  remove(key: string): Promise<void>;
}

export const isHidden = (path: string): boolean => /(^|\/)\./.test(path);
