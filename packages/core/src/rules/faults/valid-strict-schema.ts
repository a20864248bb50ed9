import { ALWAYS, type Condition } from "../../evaluator/conditions.ts";
import { entryOf, isValue, type Data } from "../../evaluator/data.ts";
import { setValue } from "../../records/edits.ts";
import type { Request } from "../../records/request.ts";
import type { Tool } from "../../records/tool.ts";
import { defineRule, type Report, type RuleContext } from "../rule.ts";
import { closingBreaksExamples } from "../shared/closed-examples.ts";
import { oncePerPlace } from "../shared/once-per-place.ts";
import { goesToClaude, isOpenAiShaped, REJECTED } from "../shared/receivers.ts";
import { rootFaultOf } from "../shared/schema-faults.ts";
import { isPresent, labelOf, subschemasOf } from "../shared/schema-walk.ts";
import { code, series } from "../shared/show-data.ts";
import { STRICT_LIMITS, strictLoadOf } from "../shared/strict-limits.ts";
import {
  closeObject,
  closesSafely,
  moveBounds,
  strictViolations,
  type StrictViolation,
} from "../shared/strict-subset.ts";

const messages = {
  openObject: `Strict mode needs closed objects, and {{label}} is open. ${REJECTED} Set \`additionalProperties: false\` (in Zod, use \`z.strictObject\`).`,
  extraKeys: `Strict mode needs closed objects, and {{label}} allows keys that it does not declare. ${REJECTED} Declare each key, or use a list of key and value pairs.`,
  bounds: `Strict mode does not support {{keywords}} in {{label}}{{cause}}. ${REJECTED} State the limit in the description, and check it in your code.`,
  keyword: `Strict mode does not support {{keywords}} in {{label}}. ${REJECTED} {{remedy}}`,
  pattern: `Strict mode does not support {{features}} in the pattern of {{label}}. ${REJECTED} Simplify the pattern, or check it in your code.`,
  emptySchema: `Strict mode needs a type for every value, and {{label}} accepts anything. ${REJECTED} Give it a type.`,
  complexEnum: `Strict mode does not support an object or a list in the \`enum\` of {{label}}. ${REJECTED} Use strings, numbers, booleans or null.`,
  refInAllOf: `Strict mode does not support a \`$ref\` inside \`allOf\`, as in {{label}}. ${REJECTED} Use the \`$ref\` alone, or write its schema in place.`,
  externalRef: `Strict mode does not support the external \`$ref\` in {{label}}. ${REJECTED} Move that schema into \`$defs\`.`,
  recursion: `Strict mode does not support a schema that contains itself. ${REJECTED} Write out a fixed depth, or turn \`strict\` off.`,
  nullable: `\`{{model}}\` does not take OpenAPI's \`nullable\` in a strict schema, as in {{label}}. ${REJECTED} Add \`"null"\` to its \`type\` instead.`,
  overLimit: `The request has more than {{limit}} {{what}}. ${REJECTED} {{remedy}}`,
  moveBounds: "Move {{keywords}} into the description.",
  closeObject: "Set `additionalProperties: false`.",
};

type MessageId = keyof typeof messages;

const MESSAGE_IDS: Readonly<Record<StrictViolation["kind"], MessageId>> = {
  "open-object": "openObject",
  "allows-extra-keys": "extraKeys",
  bounds: "bounds",
  keyword: "keyword",
  pattern: "pattern",
  "empty-schema": "emptySchema",
  "complex-enum": "complexEnum",
  "ref-in-all-of": "refInAllOf",
  "external-ref": "externalRef",
  recursion: "recursion",
};

const REMEDIES: ReadonlyMap<string | undefined, string> = new Map([
  ["oneOf", "Use `anyOf` (in Zod, `z.union`)."],
  ["prefixItems", "Use an object in place of the tuple."],
]);

const LIMITS = [
  { of: "tools", what: "strict tools", remedy: "Keep `strict` for the tools that need it most." },
  {
    of: "optional",
    what: "optional parameters in its strict schemas",
    remedy: "Make some required, or turn `strict` off for some tools.",
  },
  {
    of: "unions",
    what: "union or nullable parameters in its strict schemas",
    remedy: "Give some a single type, or turn `strict` off for some tools.",
  },
] as const;

export default defineRule({
  id: "valid-strict-schema",
  tier: "fault",
  summary: "Require a strict tool's schema to stay within what strict mode supports",
  fixable: true,
  hasSuggestions: true,
  messages,
  tool(tool, { report }) {
    const { schema, strict } = tool;
    if (!schema || !strict || !isStrict(tool)) return;
    // A root that is no object is `valid-input-schema`'s to report.
    const rootFault = rootFaultOf(schema);
    if (rootFault && !(rootFault.kind === "missing-type" && entryOf(schema, "properties"))) return;
    const mayClose = !closingBreaksExamples(tool);
    for (const finding of oncePerPlace(strictViolations(schema).map((each) => findingOf(each, mayClose)))) {
      report({ ...finding, involves: [{ at: strict.at, label: "Strict mode is turned on here" }] });
    }
  },
  request(request, context) {
    checkLimits(request, context);
    checkNullable(request, context);
  },
});

function isStrict(tool: Tool): boolean {
  return isValue(tool.strict, true) && goesToClaude(tool) && !isOpenAiShaped(tool) && !isPresent(tool.type);
}

function findingOf(violation: StrictViolation, mayClose: boolean): Report<MessageId> {
  const { kind, node, value, names } = violation;
  const isSafeIntegerBound = (bound: Data | undefined): boolean =>
    bound?.kind === "primitive" && Math.abs(Number(bound.value)) === Number.MAX_SAFE_INTEGER;
  const data = {
    label: labelOf(node),
    keywords: series(names.map(code), "and"),
    features: series(names, "or"),
    remedy: REMEDIES.get(names[0]) ?? "Remove it, and check that in your code.",
    cause: names.some((name) => isSafeIntegerBound(entryOf(node.schema, name))) ? " (Zod's `.int()` adds bounds)" : "",
  };
  const finding = { messageId: MESSAGE_IDS[kind], data, at: value.at, onKey: kind === "bounds" || kind === "keyword" };

  const isClosable = mayClose && closesSafely(node);
  if (kind === "open-object") return isClosable ? { ...finding, fix: [closeObject(value)] } : finding;
  if (kind === "allows-extra-keys" && isClosable && !entryOf(node.schema, "propertyNames")) {
    return { ...finding, suggestions: [{ messageId: "closeObject", edits: [setValue(value.at, false)] }] };
  }
  const edits = kind === "bounds" && moveBounds(violation);
  return edits ? { ...finding, suggestions: [{ messageId: "moveBounds", data, edits }] } : finding;
}

/** Adds up strict tools that can be sent together, until one passes a limit. */
function checkLimits({ tools, outputSchema }: Request, { report, canCoincide }: RuleContext<MessageId>): void {
  // Whether a deferred tool counts is not known.
  const loaded = tools.tools.filter(
    (tool) => isStrict(tool) && (!tool.deferLoading || isValue(tool.deferLoading, false)),
  );
  const totals = { tools: 0, ...strictLoadOf(outputSchema) };
  const when: Condition[] = [];
  for (const tool of loaded.toSorted((a, b) => Number(b.when === ALWAYS) - Number(a.when === ALWAYS))) {
    if (!canCoincide(...when, tool.when)) continue;
    when.push(tool.when);
    const { optional, unions } = strictLoadOf(tool.schema);
    totals.tools++;
    totals.optional += optional;
    totals.unions += unions;
    const passed = LIMITS.find(({ of }) => totals[of] > STRICT_LIMITS[of]);
    if (!passed) continue;
    const data = { ...passed, limit: STRICT_LIMITS[passed.of] };
    report({ messageId: "overLimit", data, at: tools.at ?? tool.at, onKey: tools.at !== undefined, when });
    return;
  }
}

function checkNullable({ model, tools }: Request, { report }: RuleContext<MessageId>): void {
  if (model.facts?.nonstandardKeywords !== false) return;
  for (const tool of tools.tools.filter(isStrict)) {
    for (const node of tool.schema ? subschemasOf(tool.schema) : []) {
      const nullable = entryOf(node.schema, "nullable");
      if (!isPresent(nullable)) continue;
      report({
        messageId: "nullable",
        data: { model: model.facts.id, label: labelOf(node) },
        at: nullable.at,
        onKey: true,
        involves: [{ at: model.id.at, label: "The model" }],
        when: [tool.when],
      });
    }
  }
}
