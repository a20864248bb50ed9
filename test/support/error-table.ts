import { expect, test } from "vitest";
import { type Files, lintFiles } from "./project.ts";
import { SEARCH_TOOL } from "./request.ts";

const HEAD = `import Anthropic from "@anthropic-ai/sdk";
const client = new Anthropic();
const search = ${SEARCH_TOOL};
const NO_FORCING = "claude-opus-5-5";
const FORCING = "claude-sonnet-4-6";
const base = { max_tokens: 4096, messages: [{ role: "user", content: "Where is order 7?" }], tools: [search] };
`;

const VERSIONS = { "@ai-sdk/anthropic": "3.0.60", "@langchain/anthropic": "1.6.12", ai: "6.0.100", zod: "4.7.2" };

interface Row {
  readonly code: string;
  /** The files that the code imports. */
  readonly files?: Files;
  /** The rule of the one error. Left out, there must be none. */
  readonly finds?: string;
}

/** Lints each row as a project, whose main file, and any that uses `base`, starts with a client, a tool and two models. */
export function testErrors(rows: Readonly<Record<string, string | Row>>): void {
  test.each(Object.entries(rows))("%s", (_name, given) => {
    const { code, files, finds = [] }: Row = typeof given === "string" ? { code: given } : given;
    const texts = Object.entries({ "main.ts": code, ...files }).map(([name, text]) => [
      name,
      name === "main.ts" || text.includes("...base") ? HEAD + text : text,
    ]);
    const findings = lintFiles(Object.fromEntries(texts), { versions: VERSIONS });
    expect(findings.filter(({ severity }) => severity === "error").map(({ ruleId }) => ruleId)).toEqual([finds].flat());
  });
}
