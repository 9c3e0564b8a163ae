import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { type Settings, settings } from '#contracts/settings.ts';
import { Rejection } from './rejection.ts';

/** Windows editors save UTF-8 with a byte-order mark, and PowerShell saves UTF-16. */
function decode(bytes: Buffer): string {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes);
}

export function readSettings(file: string): Settings {
  const text = existsSync(file) ? decode(readFileSync(file)).trim() : '';
  let given: unknown;
  try {
    given = JSON.parse(text || '{}');
  } catch (error) {
    throw new Rejection('invalid', `${file} is not valid JSON: ${(error as Error).message}`);
  }
  const parsed = settings.safeParse(given);
  if (!parsed.success) throw new Rejection('invalid', `${file}:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
