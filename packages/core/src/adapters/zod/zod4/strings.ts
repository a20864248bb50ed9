import type { Site } from "../../../evaluator/data.ts";
import { optionOf, regexPattern, textPattern } from "../keywords.ts";
import type { Check } from "../nodes.ts";
import { dateTimePattern, PATTERNS_4, timePattern } from "../patterns.ts";
import { words } from "../read/checks.ts";
import type { Release } from "../release.ts";
import { dict, hole, leaf, list, primitiveOf, put, type Dict, type Sketch } from "../sketch.ts";
import { sizeKeywords } from "./constraints.ts";

const SILENT = words("min max length trim toLowerCase toUpperCase normalize slugify opaque");
const AFFIXES = new Map([
  ["startsWith", "starts_with"],
  ["endsWith", "ends_with"],
  ["includes", "includes"],
]);
const WITHOUT_PATTERN = words("url httpUrl jwt");

function formatName({ name, at }: Check): Sketch {
  if (name === "hash" || name === "stringFormat") return hole(`named by \`${name}()\``, at);
  if (/^(guid|uuid)/.test(name)) return leaf("uuid", at);
  return leaf(name === "datetime" ? "date-time" : /url$/i.test(name) && name !== "base64url" ? "uri" : name, at);
}

/** The last format wins, and which checks count as one has changed twice. */
function formatOf(checks: readonly Check[], release: Release): Sketch | undefined {
  let format: Sketch | undefined;
  for (const check of checks) {
    const { name, at } = check;
    if (SILENT.has(name) || name === "templateLiteral") continue;
    if (AFFIXES.has(name)) {
      if (release.since("4.6.0") && !release.since("4.7.0")) format = leaf(AFFIXES.get(name), at);
    } else if (name === "regex") {
      if (format && !release.since("4.7.0")) format = undefined;
    } else if (!format || !/^(lower|upper)case$/.test(name) || !release.since("4.7.0")) {
      format = formatName(check);
    }
  }
  if (primitiveOf(format) === "time" && release.since("4.3.0")) return undefined;
  // A time without a zone, or without seconds, does not meet the standard format.
  const clocks = checks.filter(({ name }) => name === "datetime" || name === "time");
  const options = clocks
    .flatMap((check) => [optionOf(check, "local") ?? [], optionOf(check, "precision") ?? []])
    .flat();
  const isLax = options.some((option) => primitiveOf(option) === true || primitiveOf(option) === -1);
  const unread = options.find((option) => option.kind === "hole");
  return (isLax || unread) && release.since("4.5.0") ? unread : format;
}

const escape = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

function patternOf(check: Check, release: Release): Sketch | undefined {
  const { name, at } = check;
  if (SILENT.has(name) || WITHOUT_PATTERN.has(name)) return undefined;
  const unread = hole(`built by \`${name}()\``, at);
  if (name === "regex") return foldCase(regexPattern(check), check.args[0]?.regexp?.flags ?? "", release);
  if (name === "startsWith") return textPattern(check, (text) => `^${escape(text)}.*`);
  if (name === "endsWith") return textPattern(check, (text) => `.*${escape(text)}$`);
  if (name === "includes") return optionOf(check, "position", 1) ? unread : textPattern(check, escape);
  if (["pattern", "version", "length"].some((key) => optionOf(check, key))) return unread;

  if (name === "datetime" || name === "time") {
    const given = ["precision", "offset", "local"].map((key) => optionOf(check, key));
    if (given.some((option) => option?.kind === "hole")) return unread;
    const [precision, offset, local] = given.map(primitiveOf);
    const options = {
      precision: typeof precision === "number" ? precision : undefined,
      offset: !!offset,
      local: !!local,
    };
    return leaf(name === "time" ? timePattern(options) : dateTimePattern(options, release), at);
  }
  const pattern = PATTERNS_4.get(name);
  return pattern === undefined ? unread : leaf(typeof pattern === "string" ? pattern : pattern(release), at);
}

/** From 4.7, a simple pattern with the `i` flag is rewritten to name both cases of each letter. */
function foldCase(pattern: Sketch, flags: string, release: Release): Sketch {
  const source = primitiveOf(pattern);
  if (typeof source !== "string" || !flags.includes("i") || /[uv]/.test(flags) || !release.since("4.7.0"))
    return pattern;
  const plainRanges = source.replace(/a-z|A-Z|a-f|A-F|0-9|1-9/g, "0");
  const hasOddRange = /[^\\[]-[a-z{-~]/i.test(plainRanges) && source.includes("[");
  if (hasOddRange || /\\[1-9ckpux]|\(\?[^:=!]|[^ -~]/.test(source)) {
    return hole("is case-insensitive, and Zod may rewrite it", pattern.at);
  }
  let inClass = false;
  const folded = source.replace(/\\.|[[\]]|a-[fz]|[a-z]/gi, (token) => {
    if (token === "[" || token === "]") inClass = token === "[";
    if (!/^[a-z]/i.test(token)) return token;
    const both = (text: string): string => text.toLowerCase() + text.toUpperCase();
    return inClass ? both(token) : token.replace(/[a-z]/gi, (letter) => `[${both(letter)}]`);
  });
  return leaf(folded, pattern.at);
}

export function patternsOf(checks: readonly Check[], release: Release): Sketch[] {
  // Zod keeps a set of RegExp objects, and most formats share one.
  const keyOf = (check: Check): unknown =>
    check.name === "regex"
      ? check.args[0]?.identity
      : PATTERNS_4.has(check.name) && !/^(uuid|emoji)/.test(check.name)
        ? check.name
        : check;
  const distinct = new Map(checks.map((check) => [keyOf(check), check]));
  return [...distinct.values()].flatMap((check) => patternOf(check, release) ?? []);
}

/** `typed` is for the older targets, in which each of several patterns repeats the type. */
export function stringSchema(checks: readonly Check[], at: Site, typed: boolean, release: Release): Dict {
  // For some releases only `z.base64()` names the encoding, and the method of that name does not.
  const encoding = checks.findLast(
    (check) =>
      check.name.startsWith("base64") && (check.at === at || !release.since("4.1.13") || release.since("4.6.0")),
  );
  const patterns = patternsOf(checks, release);
  const each = patterns.map((pattern) => dict({ type: typed ? "string" : undefined, pattern }, pattern.at));
  return put(dict({ type: "string", ...sizeKeywords(checks, "Length", release) }, at), {
    format: formatOf(checks, release),
    contentEncoding: encoding && leaf(encoding.name, encoding.at),
    ...(patterns.length > 1 ? { allOf: list(each, at) } : { pattern: patterns[0] }),
  });
}
