import { createRequire } from 'node:module';
import { ApplicationFailure } from '@temporalio/activity';
import type { ValidateOutput } from '#contracts/fighter-workflow.ts';

interface Verdict {
  issues: { messages: { severity: number; message: string; pointer?: string }[] };
  info: { totalTriangleCount: number };
}

/** Khronos's validator, which comes without types. */
const { validateBytes }: { validateBytes(bytes: Uint8Array): Promise<Verdict> } = createRequire(
  import.meta.url,
)('gltf-validator');

const ERROR = 0;
const MOST_BYTES = 3e6;
const MOST_TRIANGLES = 30_000;

/** The file is our own work, so whatever is wrong with it is a fault, and no refusal. */
export async function validateFighter(file: Buffer): Promise<ValidateOutput> {
  const { issues, info } = await validateBytes(new Uint8Array(file));
  const [bytes, triangles] = [file.length, info.totalTriangleCount];
  const error = issues.messages.find(({ severity }) => severity === ERROR);
  const fault = [
    error && `is not valid glTF at ${error.pointer}: ${error.message}`,
    bytes > MOST_BYTES && `has ${bytes} bytes, and the limit is ${MOST_BYTES}.`,
    triangles > MOST_TRIANGLES && `has ${triangles} triangles, and the limit is ${MOST_TRIANGLES}.`,
  ].find(Boolean);
  if (fault) throw ApplicationFailure.nonRetryable(`The fighter’s file ${fault}`);
  return { bytes, triangles };
}
