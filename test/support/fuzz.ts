/** Settings for fast-check. `FUZZ_RUNS` makes a run long, and `FUZZ_SEED` makes it another. */
export function fuzzSettings(quickRuns: number) {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? quickRuns) };
}
