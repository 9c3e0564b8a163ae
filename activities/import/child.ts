/** The process that reads a splat file. It takes an `Order`, and prints a `Verdict`. */
import { convert } from './convert.ts';
import type { Verdict } from './order.ts';
import { SplatRefusal } from './refusals.ts';

const verdict: Verdict = await convert(JSON.parse(process.argv[2] ?? '')).then(
  (converted) => ({ converted }),
  (error: unknown) => {
    if (error instanceof SplatRefusal) return { refusal: error.refusal };
    throw error;
  },
);
// An archive that was given up on may still be unpacking.
process.stdout.write(JSON.stringify(verdict), () => process.exit(0));
