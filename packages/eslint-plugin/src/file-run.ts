import { resolve } from "node:path";
import type { Options, Rule } from "@tool-use/core";
import type { TSESLint } from "@typescript-eslint/utils";
import { lintFresh, mayHoldTools } from "./freshness.ts";
import { treeOf } from "./host-tree.ts";
import { reportResult } from "./report.ts";

export type RuleOptions = readonly [Options?];
export type Context = Readonly<TSESLint.RuleContext<string, RuleOptions>>;

/** One pass of ESLint over one file. Each enabled rule joins it, and the first of them lints for all. */
interface FileRun {
  readonly filename: string;
  readonly text: string;
  readonly contexts: Map<Rule, Context>;
}

const NO_LISTENERS: TSESLint.RuleListener = {};

// ESLint and oxlint set up all the rules of a file, walk it, and only then go on, so one run is open at a time.
// oxlint reuses its `sourceCode` object, so that can't tell files apart.
let open: FileRun | undefined;

export function joinFile(rule: Rule, context: Context): TSESLint.RuleListener {
  const { filename, sourceCode } = context;
  if (open?.filename === filename && open.text === sourceCode.text && !open.contexts.has(rule)) {
    open.contexts.set(rule, context);
    return NO_LISTENERS;
  }

  const run = { filename, text: sourceCode.text, contexts: new Map([[rule, context]]) };
  open = run;
  const path = resolve(context.cwd, filename);
  if (!mayHoldTools(path, run.text)) return NO_LISTENERS;
  const lint = (): void => {
    open = undefined;
    lintFile(path, run, context);
  };
  // `Document` is the root in @eslint/json. Languages with other roots are not ours.
  return { Program: lint, Document: lint };
}

function lintFile(path: string, { text, contexts }: FileRun, { sourceCode }: Context): void {
  // Severity is ESLint's to give, so the one here is never seen.
  const rules = new Map(
    [...contexts].map(([{ id }, { options }]) => [id, { severity: "error" as const, options: options[0] }]),
  );
  const result = lintFresh(path, { text, tree: treeOf(sourceCode), rules, comments: false });
  reportResult(result, contexts);
}
