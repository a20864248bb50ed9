import type { Failure } from "../../evaluator/data.ts";
import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import { renameKey } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";
import { TOOL_KEYS } from "../../records/tool.ts";
import type { Call, Context } from "../adapter.ts";
import { writtenIn } from "../frameworks/values.ts";
import { helperNotes, readMessagesTool } from "../messages/tool.ts";
import { CONVERTERS, convertZod, isZod, isZodShape, zodRoot } from "../zod/index.ts";

type HelperCall = Call & { readonly symbol: SymbolRef };

/** What a builder keeps for itself or overwrites. It passes every other key on. */
const CONSUMED = new Set(["name", "description", "run", "parse", "type", "inputSchema", "input_schema"]);
const FORWARDS_FROM = "0.136.0";
const BUILDERS = new Set(["betaTool", "betaZodTool", "betaStandardSchemaTool"]);

function throws(helper: string, problem: string, remedy: string): Failure {
  return { problem, outcome: `\`${helper}\` will throw.`, remedy };
}

/** The JSON Schema that the helper sends, or why it throws. */
function schemaOf(helper: string, given: Ref, context: Context): Value {
  const fail = (problem: string, remedy: string): Value =>
    context.make.unknown("makes the helper throw", given.at, throws(helper, problem, remedy));
  if (helper === "betaTool") {
    return isZod(given) ? context.make.unknown("is a Zod schema where JSON Schema is expected", given.at) : given.value;
  }
  if (!isZod(given)) {
    const isPlain =
      given.kind === "object" && !given.gap && (isZodShape(given) || given.get("type").string !== undefined);
    return isPlain
      ? fail("`inputSchema` is a plain object, not a Zod schema.", "Use `z.object(…)`, or `betaTool` for JSON Schema.")
      : context.make.unknown(given.gap?.reason ?? "is not a Zod schema", given.at);
  }
  if (zodRoot(given, context) === "union")
    return fail("The root of `inputSchema` is a union, not an object.", "Put it under a key of `z.object(…)`.");
  return convertZod(given, helper === "betaZodTool" ? CONVERTERS.betaZodTool : CONVERTERS.standardSchema, context)
    .value;
}

function mishapsOf(helper: string, options: Ref): Mishap[] {
  const keys = options.keys();
  const wrongKey = (key: string, right: string, outcome: string): Mishap[] => {
    if (!keys.includes(key) || options.get(right).kind !== "absent") return [];
    const { at } = options.get(key);
    const problem = `\`${helper}\` doesn't read \`${key}\`.`;
    return [
      {
        topic: "definition",
        at,
        onKey: true,
        problem,
        outcome,
        remedy: `Rename it to \`${right}\`.`,
        fix: [renameKey(at, right)],
      },
    ];
  };
  return [
    ...["input_schema", "parameters", "schema"].flatMap((key) => wrongKey(key, "inputSchema", "It will throw.")),
    ...wrongKey("inputExamples", "input_examples", "The examples will be dropped, or rejected as an unknown key."),
  ];
}

function buildTool(helper: string, { symbol, arg }: HelperCall, context: Context): Value {
  const { make } = context;
  const options = arg(0);
  if (options.kind !== "object") return make.unknown(options.gap?.reason ?? "is not a tool's settings", options.at);
  const forwards = context.versions("@anthropic-ai/sdk", symbol).atLeast(FORWARDS_FROM);
  const own = helper === "betaStandardSchemaTool" ? writtenIn(options, "jsonSchema") : undefined;
  const keys = new Set([...options.keys(), ...(options.gap ? TOOL_KEYS : [])]);
  if (own) keys.delete("jsonSchema");
  const extras = forwards === false ? [] : [...keys].filter((key) => !CONSUMED.has(key));
  const entries = ["name", "description", "run", ...extras].map((key): [string, Value] => [
    key,
    forwards || !extras.includes(key)
      ? options.get(key).value
      : make.unknown("is sent only by some versions of the SDK", options.get(key).at),
  ]);
  const schema = own?.value ?? schemaOf(helper, options.get("inputSchema"), context);
  const tool = make.object(
    [["type", make.primitive("custom", options.at)], ...entries, ["input_schema", schema]],
    options.at,
  );
  helperNotes.set(tool.term, { mishaps: mishapsOf(helper, options), handler: context.handler(options.get("run")) });
  return tool;
}

function entriesOf(object: Ref, keys: readonly string[] = object.keys()): [string, Value][] {
  return keys.map((key) => [key, object.get(key).value]);
}

/** An MCP tool goes through as it is, with its root's `type` set and the `extras` spread on it. */
function fromMcp(tool: Ref, extras: Ref, context: Context): Value {
  const { make } = context;
  if (tool.kind !== "object") return make.unknown(tool.gap?.reason ?? "is not an MCP tool", tool.at);
  const given = tool.get("inputSchema");
  const filled = entriesOf(given, ["properties", "required"]).map(
    ([key, value]) => [key, make.orElse(value, make.primitive(null, given.at))] as const,
  );
  const schema = make.object(
    [...entriesOf(given), ...filled, ["type", make.primitive("object", given.at)]],
    given.at,
    given.gap?.reason,
  );
  const described = entriesOf(tool, ["name", "description"]);
  return make.object([...described, ["input_schema", schema], ...entriesOf(extras)], tool.at, extras.gap?.reason);
}

/** The SDK's helpers return tool objects, which a request then sends like any other. */
export function callHelper(call: HelperCall, context: Context): Value | undefined {
  const { path, at, arg } = call;
  const { make } = context;
  if (path === "mcpTool") return make.oneOf(() => fromMcp(arg(0), arg(2), context), at);
  if (path === "mcpTools") {
    return make.oneOf(
      () =>
        make.array(
          arg(0)
            .items()
            .map((tool) => fromMcp(tool, arg(2), context)),
          at,
          arg(0).gap?.reason,
        ),
      at,
    );
  }
  if (!BUILDERS.has(path)) return undefined;
  const tool = make.oneOf(() => buildTool(path, call, context), at);
  context.define(() =>
    readMessagesTool(context.ref(tool, at), { sdk: "anthropic", receiver: "messages", isSent: false }),
  );
  return tool;
}
