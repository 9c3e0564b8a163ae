import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Vite does not know `with { type: 'text' }`.
  plugins: [
    {
      name: 'yaml-as-text',
      transform: (text, file) =>
        file.endsWith('.yaml') ? `export default ${JSON.stringify(text)}` : null,
    },
  ],
  test: {
    // Generous, because nothing is timed and a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The longest files mostly wait for services, so two cores can run two of them.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    reporters: ['default', './tests/support/skip-reporter.ts'],
    include: ['tests/**/*.test.ts'],
  },
});
