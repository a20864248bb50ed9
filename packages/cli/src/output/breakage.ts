import { createModelTable, rules } from "@tool-use/core";
import type { FileReport, Problem } from "../check/report.ts";
import { inventoryOfRun } from "./coverage.ts";
import { placeName, plural, printable, type Paint } from "./text.ts";

/** The request is accepted, but the call that the program counts on is no longer guaranteed. */
const SILENT_BREAK = "no-ignored-forced-choice";

/** For each target model, what breaks on it, grouped by cause. Nothing when no target is set. */
export function breakageLines(reports: readonly FileReport[], paint: Paint, asked?: string): string[] {
  const targets = new Set([asked, ...reports.map(({ targetModel }) => targetModel)]);
  return [...targets].flatMap((target) => {
    if (target === undefined) return [];
    return [
      "",
      ...linesFor(
        printable(target),
        reports.filter(({ targetModel }) => targetModel === target),
        paint,
      ),
    ];
  });
}

function linesFor(model: string, reports: readonly FileReport[], paint: Paint): string[] {
  const causes = rules
    .filter(({ id, tier }) => tier === "fault" || id === SILENT_BREAK)
    .map((rule) => ({ rule, places: placesOf(reports, ({ ruleId }) => ruleId === rule.id) }))
    .filter(({ places }) => places.length > 0)
    .sort((a, b) => b.places.length - a.places.length);

  const { requests } = inventoryOfRun(reports);
  // The target stands in for the model, so an unknown model hides nothing.
  const unsure = requests.filter(({ unresolved }) => unresolved.some(({ path }) => path !== "model")).length;
  const caveat =
    unsure > 0 ? [`${plural(unsure, "request")} could be read only in part. \`tool-use-lint list\` says why.`] : [];
  const status = createModelTable().find(model, ["anthropic"])?.status.kind;
  if (status === "retired" || status === "deprecated") caveat.push(`${model} itself is ${status} on the Claude API.`);
  const among = `${plural(requests.length, "request")} checked`;

  if (causes.length === 0) return [paint("bold", `Nothing was found that breaks on ${model} (${among}).`), ...caveat];
  return [
    paint("bold", `What breaks on ${model} (${among}):`),
    ...causes.flatMap(({ rule, places }) => [
      `  ${paint("red", rule.id)}, ${plural(places.length, "place")}: ${rule.summary}`,
      ...places.map((place) => `    ${place}`),
    ]),
    ...caveat,
  ];
}

function placesOf(reports: readonly FileReport[], test: (problem: Problem) => boolean): string[] {
  return reports.flatMap(({ path, problems }) =>
    problems.filter(test).map(({ line, column }) => placeName(path, line, column)),
  );
}
