import type { TemplateLiteral } from "oxc-parser";
import { each, lazy } from "../choices.ts";
import { evaluateTemplate } from "../expressions.ts";
import { GLOBAL } from "../globals.ts";
import type { Machine } from "../machine.ts";
import type { Scope } from "../scope.ts";
import { primitive, type Value, valueAt } from "../values.ts";

const DEDENTERS = new Set(["dedent", "ts-dedent", "outdent", "strip-indent", "common-tags"]);

/** Takes the common indentation and the outer blank lines off a text with holes. */
function dedent(parts: readonly string[]): string[] {
  const indents = parts.flatMap((part, index) => [
    ...(index < parts.length - 1 ? `${part}x` : part).matchAll(/\n([ \t]*)(?=\S)/g),
  ]);
  const width = indents.reduce((least, match) => Math.min(least, match[1]!.length), Infinity);
  const stripped = parts.map((part) => part.replace(/\n[ \t]+/g, (indent) => `\n${indent.slice(1 + width)}`));
  stripped[0] = stripped[0]!.trimStart();
  stripped[stripped.length - 1] = stripped.at(-1)!.trimEnd();
  return stripped;
}

/** The text of a template under a well-known tag, as long descriptions are often written. */
export function applyLibraryTag(m: Machine, tag: Value, template: TemplateLiteral, scope: Scope): Value | undefined {
  if (tag.term.kind !== "symbol") return undefined;
  const { library, path } = tag.term;
  if (library?.module === GLOBAL && path === "String.raw") return evaluateTemplate(m, template, scope, "raw");
  if (!DEDENTERS.has(library!.module) || !/^(|dedent|outdent|stripIndent)$/.test(path)) return undefined;
  const text = evaluateTemplate(m, template, scope);
  return lazy(m, text, () =>
    each(m, text, (value) => {
      const { term } = value;
      if (term.kind === "text") return valueAt({ ...term, parts: dedent(term.parts) }, text);
      return term.kind === "primitive" ? primitive(dedent([String(term.value)])[0], text) : value;
    }),
  );
}
