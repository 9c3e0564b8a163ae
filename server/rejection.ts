import type { ZodType } from 'zod';

const HTTP_STATUS = {
  invalid: 400,
  'signed-out': 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  unmeasured: 411,
  'too-large': 413,
  'too-many': 429,
  'no-room': 507,
} as const;

/** A request that is turned down. The message is for the person who made it. */
export class Rejection extends Error {
  override readonly name = 'Rejection';
  readonly status: number;

  constructor(kind: keyof typeof HTTP_STATUS, message: string) {
    super(message);
    this.status = HTTP_STATUS[kind];
  }
}

/** What a person sent, checked. The first fault is the one they are told. */
export function parseOrReject<T>(schema: ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new Rejection('invalid', parsed.error.issues[0]?.message ?? 'That is not valid.');
}

/** Also where a child process has said so. */
export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && /ENOSPC|EDQUOT|No space left on device/.test(error.message);
}
