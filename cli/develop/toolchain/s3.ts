import { join } from 'node:path';
import { installEnvironment } from '../../launcher/conda.js';

/** The S3 server that the tests store blobs in. The site itself does not need it. */
export async function installSeaweed(): Promise<string> {
  return join(await installEnvironment('SeaweedFS', 'toolchain/develop/s3.yml'), 'weed');
}
