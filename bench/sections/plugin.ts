import { workspace, write } from "../generate.ts";
import { inTurn, measure, percentile, probe, REPOSITORY, type Measured } from "../measure.ts";
import { ms, percent, type Context, type Row } from "../section.ts";
import { eslintRuns } from "./eslint-run.ts";

/**
 * The share is the time that ESLint's own statistics give our rules, which a busy machine disturbs far less than
 * the difference of two runs. Both wall times are shown beside it.
 */
export function* plugin({ folder, scratch, runs, sized }: Context): Generator<Row> {
  const generated = (share: number): string => write(scratch, workspace(sized(1000), share));
  const trees = folder
    ? [{ root: folder, label: "the folder", most: 0.05 }]
    : [
        { root: generated(0.2), label: "a fifth concern models", most: 0.05 },
        { root: generated(0), label: "none concerns models", most: 0.01 },
      ];

  for (const { root, label, most } of trees) {
    const eslint = eslintRuns(root, scratch);
    const walls: number[] = [];
    const timeInRules = (): Measured => {
      const run = eslint.withPlugin();
      walls.push(run.time);
      return { ...run, time: (JSON.parse(run.stdout) as { inRules: number }).inRules };
    };
    const [rules, alone] = inTurn(runs, [timeInRules, eslint.alone]);
    const share = rules.time / alone.time;
    yield {
      what: `${eslint.files} scripts, ${label}`,
      ours: `${ms(rules.time)} in rules, of ${ms(percentile(walls.slice(1), 0.5))}`,
      beside: `ESLint with no rule ${ms(alone.time)}`,
      result: percent(share),
      target: `${100 * most}% at most`,
      met: share <= most,
    };
  }
}

export function* pluginImport({ runs }: Context): Generator<Row> {
  const importing = (specifier: string) => (): Measured => {
    const run = measure(REPOSITORY, [probe("import-time.mjs"), specifier]);
    return { ...run, time: Number(run.stdout) };
  };
  const [ours, peer] = inTurn(runs, [importing("../../dist/eslint.js"), importing("eslint")]);
  const share = ours.time / peer.time;
  yield {
    what: "the plugin, cold",
    ours: ms(ours.time),
    beside: `eslint ${ms(peer.time)}`,
    result: percent(share),
    target: "40% at most",
    met: share <= 0.4,
  };
}
