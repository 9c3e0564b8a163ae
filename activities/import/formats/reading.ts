import type { Limits } from '../order.ts';
import type { Rows } from '../rows.ts';

/** What every format's reader is given beside its bytes. */
export interface Reading {
  limits: Limits;
  scratch: string;
}

export interface Scene {
  format: string;
  rows: Rows;
}
