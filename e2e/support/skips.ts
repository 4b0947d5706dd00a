import type { Reporter, TestModule } from 'vitest/node';

/** Names every skipped suite at the end of a run. With FAIL_ON_SKIP set, a skip fails the run. */
export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    const suites = new Set(
      skipped.map(({ parent, name }) => (parent.type === 'suite' ? parent.fullName : name)),
    );
    for (const suite of suites) console.warn(`Skipped: ${suite}`);
    if (suites.size > 0 && process.env.FAIL_ON_SKIP) {
      console.error('FAIL_ON_SKIP is set, so this run fails.');
      process.exitCode = 1;
    }
  }
}
