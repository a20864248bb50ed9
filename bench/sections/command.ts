import { join } from "node:path";
import { workspace, write } from "../generate.ts";
import { CLI, inTurn, measure, REPOSITORY } from "../measure.ts";
import { mb, ms, times, type Context, type Row } from "../section.ts";
import { eslintRuns, scriptsIn } from "./eslint-run.ts";

const OXLINT = join(REPOSITORY, "bench/node_modules/oxlint/bin/oxlint");

export function* monorepo({ folder, scratch, runs, sized }: Context): Generator<Row> {
  const root = folder ?? write(scratch, workspace(sized(10_000), 0.02));
  // An empty configuration keeps oxlint at its defaults in a tree that has its own.
  const defaults = join(write(scratch, [["oxlint.json", "{}"]]), "oxlint.json");
  const [ours, peer] = inTurn(runs, [
    () => measure(root, [CLI]),
    () => measure(root, [OXLINT, "--config", defaults, "--disable-nested-config"]),
  ]);
  const what = `${scriptsIn(root).length} scripts`;
  const ratio = ours.time / peer.time;
  yield {
    what,
    ours: ms(ours.time),
    beside: `oxlint ${ms(peer.time)}`,
    result: times(ratio),
    target: "1.5× at most",
    met: ratio <= 1.5,
  };
  yield {
    what: "peak memory",
    ours: mb(ours.memory),
    beside: `oxlint ${mb(peer.memory)}`,
    result: mb(ours.memory),
    target: "under 500 MB",
    met: ours.memory < 500e6,
  };
}

export function* application({ folder, scratch, runs, sized }: Context): Generator<Row> {
  const root = folder ?? write(scratch, workspace(sized(300), 0.2));
  const eslint = eslintRuns(root, scratch);
  const [ours, peer] = inTurn(runs, [() => measure(root, [CLI]), eslint.alone]);
  const ratio = peer.time / ours.time;
  yield {
    what: `${eslint.files} scripts`,
    ours: ms(ours.time),
    beside: `ESLint with no rule ${ms(peer.time)}`,
    result: `${times(ratio)} faster`,
    target: "5× faster",
    met: ratio >= 5,
  };
}
