import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import type { Adapter, Call, Context } from "../adapter.ts";
import { changedBetween } from "../frameworks/versions.ts";
import { askSchema, classOf, isInstance, isOptional } from "./classes.ts";
import { convertedValue } from "./convert.ts";
import { CONVERTERS, type ConverterOptions } from "./converters.ts";
import { allowingForFallbacks } from "./fallbacks.ts";
import { DATA_MEMBERS, memberValue } from "./members.ts";
import { readZod3Options, readZod4Options } from "./options.ts";
import { parsedValue } from "./parsed.ts";
import { exportName, withoutDef } from "./read/reader.ts";
import { isZod, ZOD_MODULES, zodMajor } from "./release.ts";
import { reasonOf } from "./sketch.ts";
import { xsschemaOptions } from "./xsschema.ts";

const CONVERTER_MODULE = /^(zod-to-json-schema(\/.*)?|xsschema)$/;
const PARSES = /^(parse|safeParse)(Async)?$/;
/** Other methods that give something else than a schema. */
const RUNS_SCHEMA = /^((safe)?(encode|decode)(Async)?|spa|isOptional|isNullable|validate)$/i;

function convertLater(schema: Ref, call: Call, context: Context, choose: () => ConverterOptions[] | undefined): Value {
  return context.make.lazy(() => {
    if (!isZod(schema)) return context.make.unknown(reasonOf(schema), schema.at);
    const converters = choose()?.map((converter) => allowingForFallbacks(converter, call.at.trail));
    return converters
      ? convertedValue(schema, converters, context, call.at)
      : context.make.unknown("converted from Zod with options that are not followed", call.at);
  }, call.at);
}

function toJSONSchema(schema: Ref, options: Ref, call: Call & { symbol: SymbolRef }, context: Context): Value {
  return convertLater(schema, call, context, () => {
    const zod4 = readZod4Options(options, () => context.versions("zod", call.symbol).atLeast("4.2.0"));
    return zod4 && [{ ...CONVERTERS.toJSONSchema, zod4 }];
  });
}

/** The members that name a schema's kind, or that its kind lacks (`null`). */
function factOf(owner: Ref, key: string, context: Context): string | null | undefined {
  if (key === "in" || key === "out") {
    return askSchema(owner, context, ({ def }) => (def.type === "pipe" || def.type === "opaque" ? undefined : null));
  }
  const schema = key === "typeName" || key === "type" ? withoutDef(owner) : owner;
  if (schema === owner) return undefined;
  return askSchema(schema, context, (node, isFour) => {
    if (key === "typeName") return isFour ? null : classOf(node, isFour);
    return isFour && node.def.type !== "opaque" ? node.def.type : undefined;
  });
}

function byXsschema(call: Call & { symbol: SymbolRef }, context: Context): Value {
  const schema = call.arg(0);
  return convertLater(schema, call, context, () => {
    const isCurrent = changedBetween(context.versions("xsschema", call.symbol), "0.3.6", "0.4.4");
    return xsschemaOptions(schema.symbol!, isCurrent, context).map((zod4) => ({ zod4, zod3: {} }));
  });
}

/** Zod's own converter, `zod-to-json-schema` and `xsschema`, and the members by which code takes a schema apart. */
export const zodAdapter: Adapter = {
  modules: new RegExp(`${ZOD_MODULES.source}|${CONVERTER_MODULE.source}`),

  call(call, context) {
    const callee = call.callee.symbol;
    if (!callee) return undefined;
    if (callee.module === "xsschema") return call.path === "toJsonSchema" ? byXsschema(call, context) : undefined;
    if (CONVERTER_MODULE.test(callee.module)) {
      if (!/^(zodToJsonSchema|default)?$/.test(call.path)) return undefined;
      return convertLater(call.arg(0), call, context, () => {
        const zod3 = readZod3Options(call.arg(1));
        return zod3 && [{ ...CONVERTERS.zodToJsonSchema, zod3 }];
      });
    }
    const { step, parent } = callee;
    if (PARSES.test(step)) {
      const [schema, input] = parent && isZod(parent) ? [parent, call.arg(0)] : [call.arg(0), call.arg(1)];
      return parsedValue(schema, input, step.startsWith("safe"), call.at, context);
    }
    const mayBeLeftOut = step === "isOptional" && parent ? askSchema(parent, context, isOptional) : undefined;
    if (mayBeLeftOut !== undefined) return context.make.primitive(mayBeLeftOut, call.at);
    if (RUNS_SCHEMA.test(step)) return context.make.unknown(`returned by Zod's \`${step}()\``, call.at);
    if (step === "toJSONSchema") {
      if (parent && isZod(parent)) return toJSONSchema(parent, call.arg(0), call, context);
      return exportName(callee) === step ? toJSONSchema(call.arg(0), call.arg(1), call, context) : undefined;
    }
    if (step !== "shape" || !parent) return undefined;
    return context.make.lazy(() => memberValue(withoutDef(parent), step, context), call.at);
  },

  isInstance(value, type, context) {
    if (!/^Zod[A-Z]/.test(type.step) || value.symbol?.module !== type.module) return undefined;
    return askSchema(value, context, (node, isFour) => isInstance(node, isFour, type.step));
  },

  member(owner, key, context) {
    const fact = factOf(owner, key, context);
    if (fact !== undefined) return context.make.primitive(fact ?? undefined, owner.at);
    const major = key === "_zod" && isZod(owner) ? zodMajor(owner, context) : undefined;
    if (major === 3) return context.make.primitive(undefined, owner.at);
    if (major === 4) return context.make.object([], owner.at, "is internal to Zod");
    if (!DATA_MEMBERS.has(key) || !isZod(owner)) return undefined;
    const schema = withoutDef(owner);
    // Zod 3's `_def.shape` is a function, so it stays a symbol until it is called.
    if (schema !== owner && (key !== "shape" || zodMajor(schema, context) !== 4)) return undefined;
    return context.make.lazy(() => memberValue(schema, key, context), owner.at);
  },
};
