import type { Data, Failure } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import { renameKey } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";
import { failuresIn } from "../../records/parts.ts";
import type { ZodRoot } from "../zod/index.ts";
import { asksForInput, classify } from "./given.ts";

export const OUTCOMES = {
  throws: "The SDK will throw when the tool is registered.",
  empty: "The tool will be published without its parameters.",
  throwsOrEmpty: "The SDK will throw, or publish the tool without its parameters.",
  listFails: "Listing the server's tools will fail.",
  rejected: "The client will reject the server's list of tools.",
  omitted: "The tool will be left out of the server's list.",
} as const;

export const FAULTS = {
  jsonForZod: {
    problem: "This is JSON Schema, and the SDK takes a Zod schema here.",
    remedy: "Write the parameters with Zod.",
  },
  jsonForStandard: (wrapper: string) => ({
    problem: "This is plain JSON Schema, and the SDK takes a Zod schema or another Standard Schema here.",
    remedy: `Wrap it in \`${wrapper}()\`, or write the parameters with Zod.`,
  }),
  zodForJson: {
    problem: "This is Zod, and a `tools/list` reply holds JSON Schema.",
    remedy: "Convert it with `z.toJSONSchema`, or with `zodToJsonSchema` in Zod 3.",
  },
  noSchema: {
    problem: "This entry of a `tools/list` reply has no `inputSchema`.",
    remedy: 'Add one; a tool without parameters takes `{ type: "object" }`.',
  },
  schemaForShape: {
    problem: "This is a whole Zod schema, and the SDK takes only its shape here.",
    remedy: "Pass the object of fields, such as `schema.shape`.",
  },
  shapeForSchema: {
    problem: "This is a plain object, and FastMCP takes a whole schema.",
    remedy: "Wrap the fields in `z.object()`.",
  },
  mixedMajors: {
    problem: "This shape mixes Zod 3 and Zod 4 schemas.",
    remedy: "Build all of its fields with one version.",
  },
  notZod: {
    problem: "This field of the shape is not a Zod schema.",
    remedy: "Write it with Zod, as the other fields are.",
  },
  needsNewerSdk: {
    problem: "This is a Zod 4 schema, and the MCP SDK reads Zod 4 only from 1.23.",
    remedy: 'Upgrade `@modelcontextprotocol/sdk`, or build the schema with `import { z } from "zod/v3"`.',
  },
  notObject: (root: ZodRoot) => ({
    problem: `The MCP SDK publishes only a plain \`z.object()\`, and this schema is ${ROOT_NAMES[root]}.`,
    remedy: "Pass one object, and check the rest in the handler.",
  }),
} as const;

const ROOT_NAMES: Record<ZodRoot, string> = {
  union: "a union",
  optional: "optional",
  effects: "refined, transformed or piped",
  intersection: "an intersection",
  other: "of another kind",
  object: "an object",
  unknown: "not known",
};

export function mishapAt(ref: Ref, topic: Mishap["topic"], fault: Omit<Failure, "outcome">, outcome: string): Mishap {
  return { ...fault, outcome, topic, at: ref.at };
}

const SCHEMA_KEYS = ["inputSchema", "parameters", "input_schema", "schema", "paramsSchema"];

/** A schema under a key that this SDK does not read, while the right key is missing. */
export function misplacedSchema(definition: Ref, rightKey: string, outcome: string, takesJson = false): Mishap[] {
  if (definition.get(rightKey).kind !== "absent") return [];
  return SCHEMA_KEYS.flatMap((key): Mishap[] => {
    const value = definition.get(key);
    const given = classify(value);
    if (given === "json" ? !asksForInput(value) : given !== "zod" && given !== "shape") return [];
    const fits = takesJson ? given === "json" : given === "zod" || (given === "shape" && rightKey === "inputSchema");
    const fault = { problem: `\`${key}\` is not read here.`, remedy: `Put the schema under \`${rightKey}\`.` };
    const fix = fits ? [renameKey(value.at, rightKey)] : undefined;
    return [{ ...mishapAt(value, "definition", fault, outcome), onKey: true, fix }];
  }).slice(0, 1);
}

/** Where the converter fails on a schema that no rule looks into. */
export function converterMishaps(schema: Data | undefined): Mishap[] {
  const failed = schema ? failuresIn(schema) : [];
  return failed.flatMap(({ failure, at }): Mishap[] => (failure ? [{ ...failure, topic: "schema", at }] : []));
}
