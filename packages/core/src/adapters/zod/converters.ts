import type { Failure } from "../../evaluator/data.ts";

/** The options of `z.toJSONSchema`. */
export interface Zod4Options {
  readonly target?: "draft-2020-12" | "draft-7" | "draft-4" | "openapi-3.0";
  readonly io?: "input" | "output";
  readonly reused?: "inline" | "ref";
  readonly cycles?: "ref" | "throw";
  /** `unknown` stands for a callback, or for an SDK that repairs such types in a way of its own. */
  readonly unrepresentable?: "throw" | "any" | "unknown";
  /** First strip transforms and close objects, as LangChain does. */
  readonly langchain?: boolean;
}

/** The options of `zodToJsonSchema`. */
export interface Zod3Options {
  readonly target?: "jsonSchema7" | "jsonSchema2019-09" | "openApi3";
  readonly name?: string;
  readonly nameStrategy?: "ref" | "title";
  readonly definitionPath?: string;
  readonly $refStrategy?: "root" | "relative" | "none" | "seen";
  readonly effectStrategy?: "input" | "any";
  readonly pipeStrategy?: "input" | "output" | "all";
  readonly dateStrategy?: "format:date-time" | "format:date" | "string";
  readonly removeAdditionalStrategy?: "passthrough" | "strict";
  readonly strictUnions?: boolean;
}

/** How one SDK turns a Zod schema into JSON Schema. */
export interface ConverterOptions {
  /** Left out for a major that it does not take. */
  readonly zod3?: Zod3Options;
  readonly zod4?: Zod4Options;
  /** What is reported for a major that it does not take. Without it, the schema is only unknown. */
  readonly wrongMajor?: Failure;
  /** The sentence that says what happens when the converter throws. */
  readonly outcome?: string;
  /**
   * Sets `additionalProperties: false` afterwards. `ai-sdk`: on Zod 4's objects everywhere, unless it holds a
   * schema. `fastmcp`: on the root and the objects among its properties, whatever it held.
   */
  readonly close?: "ai-sdk" | "fastmcp";
}

const needsZod4: Failure = {
  problem: "This is a Zod 3 schema, and its converter takes only Zod 4.",
  outcome: "The conversion to JSON Schema will throw.",
  remedy: 'Build the schema with Zod 4 (`import { z } from "zod/v4"`).',
};

const needsZod3: Failure = {
  problem: "This is a Zod 4 schema, and `zod-to-json-schema` reads only Zod 3.",
  outcome: "It will give an empty schema, so none of the parameters will reach Claude.",
  remedy: 'Convert it with `z.toJSONSchema`, or build it with `import { z } from "zod/v3"`.',
};

const draft7Input: Zod4Options = { target: "draft-7", io: "input" };

/** Spread one to change it: `{ ...CONVERTERS.aiSdk, zod4: { ...CONVERTERS.aiSdk.zod4, reused: "ref" } }`. */
export const CONVERTERS = {
  /** 2020-12, output mode. */
  toJSONSchema: { zod4: {}, wrongMajor: needsZod4 },
  betaZodTool: { zod4: { reused: "ref" }, wrongMajor: needsZod4 },
  langchain: { zod4: { langchain: true }, zod3: {} },
  /** AI SDK 5 and later. */
  aiSdk: { zod4: draft7Input, zod3: { $refStrategy: "none" }, close: "ai-sdk" },
  aiSdk4: { zod3: { $refStrategy: "none" }, wrongMajor: needsZod3 },
  /** MCP SDK 1.x and the Agent SDK. */
  mcp1: { zod4: draft7Input, zod3: { strictUnions: true, pipeStrategy: "input" } },
  fastmcp: { zod4: draft7Input, zod3: {}, close: "fastmcp" },
  /** 2020-12, input mode: MCP SDK 2.x and `betaStandardSchemaTool`. */
  standardSchema: { zod4: { io: "input" }, wrongMajor: needsZod4 },
  zodToJsonSchema: { zod3: {}, wrongMajor: needsZod3 },
} as const satisfies Record<string, ConverterOptions>;

/** For a schema that no converter is known to run on, so that nothing is said to throw. */
export const ANY_CONVERTER: ConverterOptions = {
  ...CONVERTERS.mcp1,
  zod4: { ...draft7Input, unrepresentable: "unknown" },
};
