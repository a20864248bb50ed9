import { rmSync } from "node:fs";
import { requestBody, requestScript, requestYaml, write, type Files } from "../generate.ts";
import { CLI, inTurn, measure, type Measured } from "../measure.ts";
import { mb, ms, times, type Context, type Row } from "../section.ts";

/** Ten times the input, with room for noise. Quadratic growth would give up to a hundred. */
const MOST_GROWTH = 15;
const TOOLS_PER_FILE = 5;

interface Job {
  readonly args: readonly string[];
  readonly extension: string;
  readonly text: (tools: number) => string;
}

const JOBS: Record<string, Job> = {
  "`list`": { args: ["list"], extension: "ts", text: requestScript },
  "`--fix`": { args: ["--fix"], extension: "ts", text: (tools) => requestScript(tools, true) },
  JSON: { args: [], extension: "json", text: (tools) => JSON.stringify(requestBody(tools), null, 2) },
  YAML: { args: [], extension: "yaml", text: requestYaml },
  "`strict`": { args: ["--preset", "strict"], extension: "ts", text: requestScript },
};

/** Each job at a size and at a tenth of it. What the smallest input takes is start-up, and is taken off both. */
export function* scaling({ scratch, runs, sized }: Context): Generator<Row> {
  for (const [name, { args, extension, text }] of Object.entries(JOBS)) {
    // `--fix` uses its input up, so each run gets a new one.
    const runOn = (files: number, tools: number) => (): Measured => {
      const content = text(tools);
      const tree: Files = Array.from({ length: files }, (_, index) => [
        `area${index % 20}/agent${index}.${extension}`,
        content,
      ]);
      const root = write(scratch, tree);
      const run = measure(root, [CLI, ...args, "--threads", "1"]);
      rmSync(root, { recursive: true });
      if (!new RegExp(`\\b${files * tools} tools?\\b`).test(run.stdout))
        throw new Error(`${name} did not see all ${files * tools} tools.`);
      return run;
    };
    const axes = [
      { unit: "files", size: sized(200), at: (size: number) => runOn(size, TOOLS_PER_FILE) },
      { unit: "tools in one request", size: sized(400), at: (size: number) => runOn(1, size) },
    ];

    for (const { unit, size, at } of axes) {
      const [base, small, large] = inTurn(runs, [at(1), at(size), at(10 * size)]);
      const growth = (key: "time" | "memory"): number => (large[key] - base[key]) / (small[key] - base[key]);
      yield {
        what: `${name}, ${10 * size} ${unit}`,
        ours: `${ms(large.time)}, ${mb(large.memory)}`,
        beside: `a tenth: ${ms(small.time)}, ${mb(small.memory)}; one: ${ms(base.time)}, ${mb(base.memory)}`,
        result: `time ${times(growth("time"))}, memory ${times(growth("memory"))}`,
        target: `about 10× (${MOST_GROWTH}× at most)`,
        // A size too small to stand out from start-up gives no figure, and so meets nothing.
        met: [growth("time"), growth("memory")].every((ratio) => ratio > 0 && ratio <= MOST_GROWTH),
      };
    }
  }
}
