import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Adapter, Context, ToolDraft } from "../adapter.ts";
import { answers, changedBetween } from "../frameworks/versions.ts";
import { CONVERTERS, convertZod, isZod, type ConverterOptions } from "../zod/index.ts";
import { xsschemaOptions } from "../zod/xsschema.ts";
import { classify, unwrapped } from "./given.ts";
import { FAULTS, mishapAt, misplacedSchema, OUTCOMES } from "./mishaps.ts";
import { draftOf, emptySchema, published, unread, withDefault, type Published } from "./published.ts";
import { receiverOf } from "./sdk.ts";
import { anyRegistry, unsure } from "./untyped.ts";

const CLOSES_OBJECTS = "4.3.2";

function convertersFor(schema: Ref, fastmcp: SymbolRef, context: Context): ConverterOptions[] {
  const versions = context.versions("fastmcp", fastmcp);
  const isCurrent = changedBetween(versions, "3.20.1", "3.35.0");
  const zod4s = xsschemaOptions(schema.symbol ?? fastmcp, isCurrent, context);
  return answers(versions.atLeast(CLOSES_OBJECTS)).flatMap((closes) =>
    zod4s.map((zod4) => ({
      ...CONVERTERS.fastmcp,
      zod4,
      close: closes ? "fastmcp" : undefined,
      outcome: OUTCOMES.listFails,
    })),
  );
}

function publishedInput(definition: Ref, fastmcp: SymbolRef, context: Context): Published {
  const given = definition.get("parameters");
  const outcome = "FastMCP will throw, when the tool is added or when the tools are listed.";
  switch (classify(given)) {
    case "none":
      return published(withDefault(emptySchema(definition.at, context), "additionalProperties", false, context));
    case "zod":
      return published(convertZod(given, convertersFor(given, fastmcp, context), context));
    case "wrapped": {
      const closes = context.versions("fastmcp", fastmcp).atLeast(CLOSES_OBJECTS);
      return published(
        closes ? withDefault(unwrapped(given), "additionalProperties", false, context) : unwrapped(given),
      );
    }
    case "json":
      return unread(
        given,
        context,
        mishapAt(given, "definition", FAULTS.jsonForStandard("jsonSchemaAdapter"), outcome),
      );
    case "shape":
    case "empty":
      return unread(given, context, mishapAt(given, "definition", FAULTS.shapeForSchema, outcome));
    default:
      return unread(given, context);
  }
}

function addedTool(definition: Ref, input: Published, context: Context): ToolDraft {
  const parts = {
    at: definition.at,
    name: definition.get("name"),
    description: definition.get("description"),
    annotations: definition.get("annotations"),
    input,
    given: definition.get("parameters"),
    handler: definition.get("execute"),
    mishaps: misplacedSchema(definition, "parameters", OUTCOMES.empty),
  };
  return { ...draftOf(parts, context), sdk: "fastmcp" };
}

export const fastMcpAdapter: Adapter = {
  modules: /^fastmcp(\/|$)/,
  makers: /./,
  makerWords: [/addTool\b/],

  call(call, context) {
    const read = (definition: Ref): ToolDraft =>
      addedTool(definition, publishedInput(definition, call.symbol, context), context);
    if (/FastMCP\(\)\.addTool$/.test(call.path)) {
      context.define(() => read(call.arg(0)), receiverOf(call), { lastWins: true });
    } else if (/FastMCP\(\)\.addTools$/.test(call.path)) {
      const readKnown = (entry: Ref): ToolDraft | undefined => (entry.kind === "object" ? read(entry) : undefined);
      context.serve(() => ({ ...context.tools(call.arg(0), readKnown), lastWins: true }));
    }
    return undefined;
  },

  unknownCall(call, context) {
    if (!call.path.endsWith(".addTool") || call.args.length !== 1) return undefined;
    context.define(() => {
      const definition = call.arg(0);
      const keys = definition.keys();
      const given = definition.get("parameters");
      if (!["name", "description", "execute"].every((key) => keys.includes(key))) return undefined;
      if (!isZod(given) && (given.kind !== "absent" || keys.includes("inputSchema"))) return undefined;
      return unsure(addedTool(definition, anyRegistry.input(given, context), context));
    });
    return undefined;
  },
};
