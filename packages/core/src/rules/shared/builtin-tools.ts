import { stringOf } from "../../evaluator/data.ts";
import type { Tool } from "../../records/tool.ts";

export interface Builtin {
  /** The type without its date. */
  readonly family: string;
  readonly type: string;
  /** The one name that it takes. A toolset takes none. */
  readonly name?: string;
  readonly runsOn: "client" | "server";
  /** The keys that it can't do without. */
  readonly needs?: readonly string[];
  /** Of a client toolset: how many members it has, and the tool name that it takes up. */
  readonly toolset?: { readonly members: number; readonly reserves: string };
}

/** An empty date stands for the undated type. */
function versions(family: string, dates: readonly string[], facts: Omit<Builtin, "family" | "type">): Builtin[] {
  return dates.map((date) => ({ family, type: date ? `${family}_${date}` : family, ...facts }));
}

const server = (family: string, dates: readonly string[], needs?: readonly string[]): Builtin[] =>
  versions(family, dates, { name: family, runsOn: "server", needs });
const client = (family: string, dates: readonly string[], needs?: readonly string[]): Builtin[] =>
  versions(family, dates, { name: family, runsOn: "client", needs });

/** From the types of `@anthropic-ai/sdk` 1.25.0. The newest version of a family comes first. */
export const BUILTINS: readonly Builtin[] = [
  ...client("bash", ["20250124", "20241022"]),
  ...versions("text_editor", ["20250728", "20250429"], { name: "str_replace_based_edit_tool", runsOn: "client" }),
  ...versions("text_editor", ["20250124", "20241022"], { name: "str_replace_editor", runsOn: "client" }),
  ...client("computer", ["20251124", "20250124", "20241022"], ["display_width_px", "display_height_px"]),
  ...client("memory", ["20250818"]),
  ...client("wait", ["20261101"]),
  ...versions("computer_toolset", ["20260801"], { runsOn: "client", toolset: { members: 17, reserves: "computer" } }),
  ...versions("browser_toolset", ["20260801"], { runsOn: "client", toolset: { members: 31, reserves: "browser" } }),
  ...server("web_search", ["20260318", "20260209", "20250305"]),
  ...server("web_fetch", ["20260318", "20260309", "20260209", "20250910"]),
  ...server("code_execution", ["20260521", "20260120", "20250825", "20250522"]),
  ...server("tool_search_tool_regex", ["20251119", ""]),
  ...server("tool_search_tool_bm25", ["20251119", ""]),
  ...server("advisor", ["20260301"], ["model"]),
  ...versions("mcp_toolset", [""], { runsOn: "server", needs: ["mcp_server_name"] }),
];

export function builtinOf(tool: Tool): Builtin | undefined {
  const written = stringOf(tool.type);
  return written === undefined ? undefined : BUILTINS.find(({ type }) => type === written);
}

/** The keys that a built-in tool is confirmed to reject. `name` and `input_examples` have rules of their own. */
export function rejectedKeysOf({ family, toolset }: Builtin): string[] {
  const keys = ["description", "input_schema", "eager_input_streaming"];
  if (toolset) return [...keys, "defer_loading"];
  if (family === "mcp_toolset") return [...keys, "strict", "allowed_callers"];
  return family === "wait" ? [...keys, "strict", "allowed_callers", "defer_loading"] : keys;
}

export function takesExamples({ family, runsOn, toolset }: Builtin): boolean {
  return runsOn === "client" && !toolset && family !== "wait";
}
