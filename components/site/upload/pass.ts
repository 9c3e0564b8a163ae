import type { PassState } from '#contracts/upload.ts';

/** Null when the server cannot be asked. */
export function readPass(pass: string, signal?: AbortSignal): Promise<PassState | null> {
  return fetch(`/api/passes/${pass}`, { signal })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}
