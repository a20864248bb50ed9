import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const REPOSITORY = join(import.meta.dirname, "..");
export const CLI = join(REPOSITORY, "dist/cli.js");

export const probe = (name: string): string => join(import.meta.dirname, "probes", name);

export interface Measured {
  readonly time: number;
  /** Peak resident bytes, of all threads. */
  readonly memory: number;
  readonly stdout: string;
}

/** Runs a Node program to its end. Status 1 is a linter's "found something"; anything else voids the figure. */
export function measure(cwd: string, args: readonly string[]): Measured {
  const start = performance.now();
  const { status, signal, output } = spawnSync(process.execPath, ["--require", probe("peak-memory.cjs"), ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const time = performance.now() - start;
  const [, stdout, stderr, memory] = output;
  if (status !== 0 && !(status === 1 && stdout))
    throw new Error(`${args.join(" ")} ended with ${status ?? signal}:\n${stderr}`);
  return { time, memory: Number(memory), stdout: stdout ?? "" };
}

/** Runs the programs in turn, so that a busy moment slows them alike. A first round only warms the disk's cache. */
export function inTurn<const Programs extends readonly (() => Measured)[]>(
  runs: number,
  programs: Programs,
): { [Index in keyof Programs]: Measured } {
  const rounds = Array.from({ length: runs + 1 }, () => programs.map((program) => program())).slice(1);
  return programs.map((_, index): Measured => {
    const own = rounds.flatMap((round) => round[index] ?? []);
    const median = (key: "time" | "memory"): number =>
      percentile(
        own.map((run) => run[key]),
        0.5,
      );
    return { time: median("time"), memory: median("memory"), stdout: own[0]?.stdout ?? "" };
  }) as { [Index in keyof Programs]: Measured };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}
