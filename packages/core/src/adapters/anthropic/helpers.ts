import type { Failure } from "../../evaluator/data.ts";
import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import { renameKey } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { Call, Context } from "../adapter.ts";
import { helperNotes, readMessagesTool } from "../messages/tool.ts";
import { CONVERTERS, convertZod, isZod, isZodShape, zodRoot } from "../zod/index.ts";

type HelperCall = Call & { readonly symbol: SymbolRef };

const FORWARDED = [
  "strict",
  "input_examples",
  "cache_control",
  "defer_loading",
  "allowed_callers",
  "eager_input_streaming",
];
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
    ...wrongKey("inputExamples", "input_examples", "The examples will not reach Claude."),
  ];
}

function buildTool(helper: string, { symbol, arg }: HelperCall, context: Context): Value {
  const { make } = context;
  const options = arg(0);
  if (options.kind !== "object") return make.unknown(options.gap?.reason ?? "is not a tool's settings", options.at);
  const forwards = context.versions("@anthropic-ai/sdk", symbol).atLeast(FORWARDS_FROM);
  const keys = options.keys();
  const extras = forwards === false ? [] : FORWARDED.filter((key) => options.gap ?? keys.includes(key));
  const entries = ["name", "description", ...extras].map((key): [string, Value] => [
    key,
    forwards || !extras.includes(key)
      ? options.get(key).value
      : make.unknown("is sent only by some versions of the SDK", options.get(key).at),
  ]);
  const schema = schemaOf(helper, options.get("inputSchema"), context);
  const tool = make.object(
    [["type", make.primitive("custom", options.at)], ...entries, ["input_schema", schema]],
    options.at,
  );
  helperNotes.set(tool.term, { mishaps: mishapsOf(helper, options), handler: context.handler(options.get("run")) });
  return tool;
}

/** An MCP tool goes through as it is, with its root's `type` set. */
function fromMcp(tool: Ref, context: Context): Value {
  const { make } = context;
  if (tool.kind !== "object") return make.unknown(tool.gap?.reason ?? "is not an MCP tool", tool.at);
  const given = tool.get("inputSchema");
  const kept = given.keys().map((key): [string, Value] => [key, given.get(key).value]);
  const schema = make.object([...kept, ["type", make.primitive("object", given.at)]], given.at, given.gap?.reason);
  const described = ["name", "description"].map((key): [string, Value] => [key, tool.get(key).value]);
  return make.object([...described, ["input_schema", schema]], tool.at);
}

/** The SDK's helpers return tool objects, which a request then sends like any other. */
export function callHelper(call: HelperCall, context: Context): Value | undefined {
  const { path, at, arg } = call;
  const { make } = context;
  if (path === "mcpTool") return make.oneOf(() => fromMcp(arg(0), context), at);
  if (path === "mcpTools") {
    return make.oneOf(
      () =>
        make.array(
          arg(0)
            .items()
            .map((tool) => fromMcp(tool, context)),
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
