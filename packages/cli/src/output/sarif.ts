import { pathToFileURL } from "node:url";
import { RULE_PREFIX, rules, type Change, type Rule } from "@tool-use/core";
import type { ArtifactLocation, Fix, Log, Message, PhysicalLocation, ReportingDescriptor, Result } from "sarif";
import type { FileReport, Problem, Span } from "../check/report.ts";
import { isWithin } from "../files/paths.ts";
import { NAME, VERSION } from "../product.ts";
import { toJson } from "./json.ts";
import { printable, shortPath } from "./text.ts";

const ROOT = "%SRCROOT%";

/** Code scanning drops a result that has no rule. */
const NOT_CHECKED: ReportingDescriptor = {
  id: "not-checked",
  shortDescription: { text: "A file, or a part of one, could not be checked" },
};

export function format(reports: readonly FileReport[]): string {
  const descriptors = [...rules.map(descriptorOf), NOT_CHECKED];
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: NAME, version: VERSION, rules: descriptors } },
        originalUriBaseIds: { [ROOT]: { uri: uriOf(`${process.cwd()}/`) } },
        columnKind: "utf16CodeUnits",
        results: reports.flatMap(({ path, problems }) => problems.map((problem) => resultOf(path, problem))),
      },
    ],
  };
  return toJson(log, 2);
}

function descriptorOf({ id, summary, tier }: Rule): ReportingDescriptor {
  return {
    id: RULE_PREFIX + id,
    shortDescription: { text: summary },
    help: { text: `${summary}. For the reasons and examples, run: ${NAME} explain ${id}` },
    defaultConfiguration: { level: ({ fault: "error", risk: "warning", advice: "note" } as const)[tier] },
    properties: { tags: [tier] },
  };
}

function resultOf(path: string, problem: Problem): Result {
  const { ruleId, severity, related, fix, suggestions } = problem;
  const changes = [...(fix ? [fix] : []), ...suggestions];
  return {
    ruleId: ruleId ? RULE_PREFIX + ruleId : NOT_CHECKED.id,
    level: severity === "error" ? "error" : "warning",
    message: messageOf(problem.message),
    locations: [{ physicalLocation: locationOf(path, problem) }],
    ...(related.length > 0 && {
      relatedLocations: related.map((step, id) => ({
        id,
        message: messageOf(step.message),
        physicalLocation: locationOf(step.path, step),
      })),
    }),
    ...(changes.length > 0 && { fixes: changes.map((change) => fixOf(path, change)) }),
  };
}

/** In a SARIF message, `[text](target)` is a link and `{0}` a placeholder. */
function messageOf(text: string): Message {
  return {
    text: printable(text)
      .replace(/[\\[\]]/g, "\\$&")
      .replace(/[{}]/g, "$&$&"),
  };
}

function locationOf(path: string, { line, column, endLine, endColumn }: Span): PhysicalLocation {
  return { artifactLocation: artifactOf(path), region: { startLine: line, startColumn: column, endLine, endColumn } };
}

function fixOf(path: string, { title, edits }: Change): Fix {
  const replacements = edits.map(({ range: [start, end], text }) => ({
    deletedRegion: { charOffset: start, charLength: end - start },
    insertedContent: { text },
  }));
  return { description: messageOf(title), artifactChanges: [{ artifactLocation: artifactOf(path), replacements }] };
}

function artifactOf(path: string): ArtifactLocation {
  if (!isWithin(process.cwd(), path)) return { uri: uriOf(path) };
  return { uri: shortPath(path).split("/").map(encodeURIComponent).join("/"), uriBaseId: ROOT };
}

/** A URL may hold these characters, and a URI may not. */
function uriOf(path: string): string {
  return pathToFileURL(path).href.replace(/[[\]^|]/g, encodeURIComponent);
}
