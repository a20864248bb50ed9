import type { HostTree } from "@tool-use/core";
import type { TSESLint } from "@typescript-eslint/utils";

interface TopLevelNode {
  readonly type: string;
  readonly body?: readonly TopLevelNode[];
}

/** The roots that ESLint's parsers for JSON and YAML put under a `Program`. The engine parses data itself. */
const DATA_ROOT = /^(JSON|YAML)/;

/** The script that the host has parsed, or `undefined` for a data file. */
export function treeOf(sourceCode: Readonly<TSESLint.SourceCode>): HostTree | undefined {
  const { ast } = sourceCode;
  const { type, body = [] }: TopLevelNode = ast as TopLevelNode;
  if (type !== "Program" || DATA_ROOT.test(body[0]?.type ?? "")) return undefined;

  // A Svelte program is the whole component, with its statements inside the script elements.
  const program = body.some((node) => node.type.startsWith("Svelte"))
    ? { ...ast, body: body.flatMap((node) => (node.type === "SvelteScriptElement" ? (node.body ?? []) : [])) }
    : ast;
  return { program: program as unknown as HostTree["program"], comments: sourceCode.getAllComments() };
}
