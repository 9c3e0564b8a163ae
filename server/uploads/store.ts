import { FileStore } from '@tus/file-store';
import { Upload } from '@tus/server';
import type { Backend } from '../backend.ts';
import { UPLOADS } from './files.ts';

/** A job may discard its upload at once. A sender who missed the last answer still hears it is whole. */
export class UploadStore extends FileStore {
  readonly #db: Backend['db'];

  constructor({ db, blobs }: Backend) {
    super({ directory: blobs.path(UPLOADS) });
    this.#db = db;
  }

  override async getUpload(id: string): Promise<Upload> {
    const record = await this.configstore.get(id);
    const isWhole = record?.size !== undefined && (await this.#db.job.count({ where: { id } })) > 0;
    return isWhole ? new Upload({ ...record, offset: record.size ?? 0 }) : super.getUpload(id);
  }
}
