/** Keeps the splats that are drawn within a budget, by coarsening where that shows least. */

/** The level of a chunk that is not drawn. */
export const HIDDEN = 255;
const HALVINGS = 14;
/** Radians between neighbouring splats: finer than any pixel, and coarser than any chunk. */
const GRAIN = { finest: 1e-5, coarsest: 10 };

export const LEVELS = 3;

export interface Details {
  /** For each chunk, its splats at each level, ever fewer. 0 for a level that it lacks. */
  readonly counts: Uint32Array;
  /** Roughly the radians that each spans. 0 for one that is out of sight. */
  readonly spans: Float32Array;
  readonly levels: Uint8Array;
}

/** Gives each chunk that is not hidden its coarsest level whose splats lie within `grain` of each other. */
function coarsen({ counts, spans, levels }: Details, grain: number): number {
  let total = 0;
  for (let chunk = 0; chunk < levels.length; chunk++) {
    if (levels[chunk] === HIDDEN) continue;
    const span = spans[chunk] ?? 0;
    const needed = span > 0 ? (span * span) / (grain * grain) : 1;
    let level = LEVELS - 1;
    while (level > 0 && (counts[LEVELS * chunk + level] ?? 0) < Math.max(needed, 1)) level--;
    levels[chunk] = level;
    total += counts[LEVELS * chunk + level] ?? 0;
  }
  return total;
}

/** Sets the levels, and returns the splats to be drawn: over budget only if all are at their coarsest. */
export function spendBudget(details: Details, budget: number): number {
  const whole = coarsen(details, 0);
  if (whole <= budget) return whole;
  let { finest, coarsest } = GRAIN;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const grain = Math.sqrt(finest * coarsest);
    if (coarsen(details, grain) <= budget) coarsest = grain;
    else finest = grain;
  }
  return coarsen(details, coarsest);
}
