import { CONVERTERS, convertZod, isZod, zodMajor, type ConverterOptions } from "../zod/index.ts";
import { classify, isPlainData, unwrapped } from "./given.ts";
import { converterMishaps, FAULTS, mishapAt, OUTCOMES } from "./mishaps.ts";
import { emptySchema, NOTHING, published, unread, withDefault, type Publisher } from "./published.ts";

const INPUT: ConverterOptions = {
  ...CONVERTERS.standardSchema,
  outcome: OUTCOMES.listFails,
  wrongMajor: {
    ...CONVERTERS.standardSchema.wrongMajor,
    outcome: "The SDK will throw, when the tool is registered or when the tools are listed.",
  },
};

/** How `McpServer` of `@modelcontextprotocol/server` publishes schemas. */
export const version2: Publisher = {
  input(given, context) {
    const kind = classify(given);
    if (kind === "none") return published(emptySchema(given.at, context));
    if (kind === "unknown") return unread(given, context);
    if (kind === "json") {
      const fault = FAULTS.jsonForStandard("fromJsonSchema");
      return unread(given, context, mishapAt(given, "definition", fault, OUTCOMES.throws));
    }
    const fields = kind === "shape" ? given.keys().map((key) => given.get(key)) : [];
    const stray = fields.find(isPlainData);
    if (stray) return unread(given, context, mishapAt(stray, "definition", FAULTS.notZod, OUTCOMES.throws));
    const old = fields.find((field) => isZod(field) && zodMajor(field, context) === 3);
    if (old && zodMajor(given, context) !== 3) {
      return unread(given, context, mishapAt(given, "schema", FAULTS.mixedMajors, OUTCOMES.throws));
    }
    const schema = kind === "wrapped" ? unwrapped(given) : convertZod(given, INPUT, context);
    return published(withDefault(schema, "type", "object", context));
  },

  /** The SDK wraps a result that is not an object, so only its converter can fail. */
  output(given, context) {
    const kind = classify(given);
    if (kind !== "zod" && kind !== "shape") return NOTHING;
    return { ...NOTHING, mishaps: converterMishaps(convertZod(given, { ...INPUT, zod4: {} }, context).data()) };
  },
};
