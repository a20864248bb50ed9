/** Settings for fast-check. `FUZZ_RUNS` makes a run long, and `FUZZ_SEED` makes it another. */
export function fuzzSettings(quickRuns: number) {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? quickRuns) };
}

/** A timeout that neither a long run nor a loaded machine meets. */
export const PATIENCE = process.env.FUZZ_RUNS ? 3_600_000 : 400_000;
