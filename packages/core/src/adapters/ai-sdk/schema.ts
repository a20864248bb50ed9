import type { Data, Failure } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Context } from "../adapter.ts";
import { unknownData } from "../frameworks/values.ts";
import type { Answer } from "../frameworks/versions.ts";
import { CONVERTERS, type ConverterOptions, convertZod, isZod, isZodShape } from "../zod/index.ts";

const TOOL_MODULES = /^(ai|@ai-sdk\/(provider|ui)-utils)$/;

const THROWS = "The SDK will throw before the request is sent.";

/** The argument of `jsonSchema()`, `zodSchema()` or `asSchema()`, with its options. */
export function unwrap(given: Ref): { readonly by?: string; readonly schema: Ref; readonly options?: Ref } {
  const { symbol } = given;
  const by = symbol && TOOL_MODULES.test(symbol.module) && /^(json|zod|as)Schema\(\)$/.exec(symbol.path)?.[1];
  const [schema, options] = (by && symbol.args) || [];
  return by && schema ? { by, schema, options } : { schema: given };
}

/** Why the SDK can't take a plain object as a schema, where it is certain to be one. */
export function plainObjectFailure(given: Ref): Failure | undefined {
  if (given.kind !== "object") return undefined;
  if (["jsonSchema", "~standard", "_def", "_zod"].some((key) => given.get(key).kind !== "absent")) return undefined;
  if (given.get("type").string !== undefined) {
    return {
      problem: "This is plain JSON Schema, and the AI SDK takes a Zod schema or a wrapped one.",
      outcome: THROWS,
      remedy: "Wrap it in `jsonSchema()`.",
    };
  }
  if (!isZodShape(given) && given.keys().length > 0) return undefined;
  return {
    problem: "This is a plain object, and the AI SDK takes a whole schema.",
    outcome: THROWS,
    remedy: "Wrap the fields in `z.object()`.",
  };
}

function convertersFor(isCurrent: Answer, options: Ref | undefined): ConverterOptions[] {
  const { aiSdk, aiSdk4 } = CONVERTERS;
  const converters = isCurrent === undefined ? [aiSdk, aiSdk4] : [isCurrent ? aiSdk : aiSdk4];
  const references = options?.kind === "absent" ? undefined : options?.get("useReferences");
  if (!references || references.kind === "absent" || references.primitive === false) return converters;
  const withReferences = converters.map((each: ConverterOptions): ConverterOptions => ({
    ...each,
    zod3: { $refStrategy: "root" },
    zod4: each.zod4 && { ...each.zod4, reused: "ref" },
  }));
  return references.primitive === true ? withReferences : [...converters, ...withReferences];
}

/** The JSON Schema that the SDK makes of what it is given. `isCurrent` is whether it is version 5 or later. */
export function schemaOf(given: Ref, isCurrent: Answer, context: Context): Data {
  const { by, schema, options } = unwrap(given);
  let data: Data | undefined;
  if (isZod(schema)) data = convertZod(schema, convertersFor(isCurrent, options), context).data();
  else if (by === "json") data = schema.data();
  else if (schema.kind === "unknown") data = schema.data();
  return data ?? unknownData(schema.gap?.reason ?? "is not a schema that is followed", schema.at);
}
