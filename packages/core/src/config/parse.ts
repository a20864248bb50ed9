import type { Node, ParseError } from "jsonc-parser";
import { createLineIndex } from "../modules/lines.ts";
import type { Config, ConfigError } from "./config.ts";
import { problemOf } from "./validate.ts";

export type ParsedConfig = { readonly config: Config; readonly error?: ConfigError };

/** A bad file gives its error and an empty configuration, so that linting goes on with the defaults. */
export function parseConfig(path: string, text: string): ParsedConfig {
  const jsonc = require("jsonc-parser") as typeof import("jsonc-parser");

  function fail(reason: string, at?: Pick<Node, "offset" | "length">, key?: string): ParsedConfig {
    const { offset = 0, length = 0 } = at ?? {};
    const { line } = createLineIndex(text).positionAt(offset);
    const message = `Invalid configuration in ${path}:${line}: ${reason}`;
    return { config: {}, error: { path, key, message, line, range: [offset, offset + length] } };
  }

  if (text.includes("\0")) return fail("it is not saved as UTF-8.");
  try {
    const errors: ParseError[] = [];
    const tree = jsonc.parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) {
      const cause = jsonc.printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&");
      return fail(`it is not valid JSON (${cause.toLowerCase()}).`, errors[0]);
    }
    if (!tree) return { config: {} };

    const value: unknown = jsonc.getNodeValue(tree);
    const problem = problemOf(value);
    if (!problem) return { config: value as Config };
    if (problem.keys.length === 0) return fail("the file must hold an object.", tree);

    const node = problem.keys.reduce(
      (parent, key) => jsonc.findNodeAtLocation(parent, [parent.type === "array" ? Number(key) : key]) ?? parent,
      tree,
    );
    const key = problem.keys.join(".");
    const at = node.parent?.type === "property" ? node.parent.children?.[0] : node;
    return fail(`\`${JSON.stringify(key).slice(1, -1)}\` ${problem.text}`, at, key);
  } catch (error) {
    if (error instanceof RangeError) return fail("it is nested too deeply.");
    throw error;
  }
}
