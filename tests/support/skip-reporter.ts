/** Vitest only counts what it skips. This names each test that the system cannot run. */
import type { Reporter, TestModule } from 'vitest/node';

export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    for (const test of modules.flatMap(({ children }) => [...children.allTests('skipped')])) {
      const result = test.result();
      if (result.state === 'skipped' && result.note) {
        console.log(
          `Skipped "${test.fullName}" in ${test.module.relativeModuleId}: ${result.note}`,
        );
      }
    }
  }
}
