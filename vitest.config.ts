import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'tools/**/*.test.ts', 'e2e/**/*.test.ts'],
    setupFiles: ['e2e/support/seed.ts'],
    reporters: ['default', './e2e/support/skips.ts'],
    // Vitest would leave a core free, which on a small machine is half of them.
    maxWorkers: availableParallelism(),
    // Only a guard against hangs: no test asserts on speed.
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});
