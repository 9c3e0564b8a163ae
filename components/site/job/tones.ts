/** How a job's status is coloured in a list. */
export const JOB_TONES = {
  queued: 'muted',
  running: 'muted',
  ready: 'good',
  refused: 'hot',
  failed: 'hot',
  cancelled: 'muted',
} as const;
