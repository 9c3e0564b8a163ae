import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Generous, because nothing is timed and a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    include: ['tests/**/*.test.ts'],
  },
});
