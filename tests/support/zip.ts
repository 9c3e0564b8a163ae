import { execFileSync } from 'node:child_process';

const SCRIPT = `
import io, json, sys, zipfile
archive = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
print(json.dumps({name: archive.read(name).decode("latin1") for name in archive.namelist()}))
`;

/** Each file's bytes by its name, as Python's reader finds them, checksums and all. */
export function unzip(archive) {
  return JSON.parse(execFileSync('python', ['-c', SCRIPT], { input: archive }).toString());
}
