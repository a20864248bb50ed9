/** A run that is over sooner than this shows no progress. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[2K";

export interface Progress {
  /** `done` is asked only when the line is drawn. */
  show(done: () => number): void;
  clear(): void;
}

/** One line on standard error, only in a terminal. */
export function createProgress(files: number): Progress {
  let next = process.stderr.isTTY && process.env.TERM !== "dumb" ? performance.now() + QUIET_MS : Infinity;
  let isShown = false;
  return {
    show(done) {
      if (performance.now() < next) return;
      next = performance.now() + REDRAW_MS;
      isShown = true;
      process.stderr.write(`${CLEAR_LINE}Checking file ${done()} of ${files}`);
    },
    clear() {
      if (isShown) process.stderr.write(CLEAR_LINE);
    },
  };
}
