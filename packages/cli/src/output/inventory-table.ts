import type { Inventory } from "@tool-use/core";
import { clip, paint, placeName, printable, section, widthOf } from "./text.ts";

const CELL_WIDTH = 60;
const UNKNOWN = "?";
const ABSENT = "-";

export function inventoryLines({ tools, requests }: Inventory): string[] {
  const toolRows = tools.map((tool) => [
    cell(tool.name ?? UNKNOWN),
    tool.sdk,
    cell(tool.inputSchema === null ? missing(tool, "inputSchema") : names(parametersOf(tool.inputSchema))),
    placeName(tool.file, tool.line),
  ]);
  const requestRows = requests.map((request) => [
    cell(request.models?.length ? names(request.models) : missing(request, "model")),
    request.sdk,
    cell(request.tools?.length ? names(request.tools) : missing(request, "tools")),
    request.forcedAt ? "yes" : "no",
    placeName(request.file, request.line),
  ]);
  return [
    ...section("Tools", table(["name", "sdk", "parameters", "where"], toolRows), paint),
    ...section("Requests", table(["model", "sdk", "tools", "forced", "where"], requestRows), paint),
  ];
}

/** Tells a value that is not there from one that could not be read. */
function missing({ unresolved }: { unresolved: readonly { path: string }[] }, field: string): string {
  return unresolved.some(({ path }) => path.startsWith(field)) ? UNKNOWN : ABSENT;
}

function parametersOf(schema: unknown): string[] {
  const { properties } = schema as { properties?: unknown };
  return typeof properties === "object" && properties !== null ? Object.keys(properties) : [];
}

function names(list: readonly (string | null)[]): string {
  return list.map((name) => name ?? UNKNOWN).join(", ") || ABSENT;
}

function cell(text: string): string {
  return printable(clip(text, CELL_WIDTH));
}

function table(head: readonly string[], rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return [];
  const widths = head.map((title, at) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[at] ?? "")), title.length),
  );
  const line = (row: readonly string[]): string =>
    `  ${row.map((text, at) => text + " ".repeat((widths[at] ?? 0) - widthOf(text))).join("  ")}`.trimEnd();
  return [paint("dim", line(head)), ...rows.map(line)];
}
