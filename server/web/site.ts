/** What a web server has one of. Next.js bundles routes apart, so these hang on `globalThis`. */
import { type Backend, openBackend } from '../backend.ts';
import { readProgresses } from '../jobs/progress.ts';
import { JobWatchers } from '../jobs/watchers.ts';

interface Site {
  backend: Backend;
  watchers: JobWatchers;
}

const shared = globalThis as { splatFighter?: Site };

export function site(): Site {
  if (shared.splatFighter === undefined) {
    const backend = openBackend();
    const watchers = new JobWatchers((ids) => readProgresses(backend, ids));
    shared.splatFighter = { backend, watchers };
  }
  return shared.splatFighter;
}

export function hasOnline(): boolean {
  return site().backend.settings.online.enabled;
}

export { publicUrl } from '../public-url.ts';
