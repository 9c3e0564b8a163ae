/** What the worker asks of the process that reads a splat file, and what it answers. */
import type { Refusal } from '#contracts/reconstruction.ts';

/** Both hold for the file as sent, and for whatever it unpacks to. */
export interface Limits {
  bytes: number;
  splats: number;
}

export interface Order {
  source: string;
  target: string;
  /** An empty folder for what is unpacked on the way. */
  scratch: string;
  limits: Limits;
  splatCap: number;
}

export interface Converted {
  count: number;
  /** As people call it: "compressed PLY", "SPZ 4". */
  format: string;
  /** Whole sentences for the uploader, on what was left out. */
  notes: string[];
}

export type Verdict = { converted: Converted } | { refusal: Refusal };
