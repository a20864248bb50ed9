/** A run that is over sooner than this shows no progress. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[2K";

export interface Progress {
  show(done: number, total: number): void;
  clear(): void;
}

/** One line on standard error, only in a terminal. */
export function createProgress(): Progress {
  let next = process.stderr.isTTY && process.env.TERM !== "dumb" ? performance.now() + QUIET_MS : Infinity;
  let isShown = false;
  return {
    show(done, total) {
      if (performance.now() < next) return;
      next = performance.now() + REDRAW_MS;
      isShown = true;
      process.stderr.write(`${CLEAR_LINE}Checking file ${done} of ${total}`);
    },
    clear() {
      if (isShown) process.stderr.write(CLEAR_LINE);
    },
  };
}
