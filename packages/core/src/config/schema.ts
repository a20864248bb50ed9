import type { Json } from "../evaluator/data.ts";
import { rules } from "../rules/index.ts";
import type { Rule } from "../rules/rule.ts";
import { LEVELS } from "./config.ts";
import { presets, RULE_PREFIX } from "./presets.ts";

type Schema = Readonly<Record<string, Json>>;

function closedObject(properties: Schema): Schema {
  return { type: "object", properties, additionalProperties: false };
}

/** The schema of the object that holds a rule's options. */
export function optionsSchemaOf(rule: Rule): Schema {
  return closedObject(rule.options?.schema ?? {});
}

function entrySchemaOf(rule: Rule): Schema {
  const level = { $ref: "#/definitions/level" };
  return {
    description: `${rule.summary} (${rule.tier}).`,
    if: { type: "array" },
    then: { type: "array", items: [level, optionsSchemaOf(rule)], minItems: 1, maxItems: 2 },
    else: level,
  };
}

const MODEL_SCHEMA = closedObject({
  forcing: { type: "boolean", description: "Whether it accepts a `tool_choice` of `any` or `tool`." },
  manualThinking: { type: "boolean", description: 'Whether it accepts `thinking: { type: "enabled" }`.' },
  adaptiveThinking: { enum: ["always", "default", "opt-in", "no"], description: "When it thinks adaptively." },
  strict: { type: "boolean", description: "Whether it accepts `strict: true` on a tool." },
  status: { enum: ["active", "deprecated", "retired"] },
  replacement: { type: "string", description: "The id of its successor." },
});

/** The configuration's JSON Schema, in draft 7, which every editor reads. */
export function createConfigSchema(): Schema {
  const entries = ["", RULE_PREFIX].flatMap((prefix) =>
    rules.map(({ id }) => [prefix + id, { $ref: `#/definitions/${id}` }] as const),
  );
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "tool-use configuration",
    ...closedObject({
      $schema: { type: "string" },
      preset: { description: "The rule levels to start from.", enum: Object.keys(presets), default: "recommended" },
      rules: {
        description: "A level, or a level and options, for each rule that differs from the preset.",
        ...closedObject(Object.fromEntries(entries)),
      },
      ignores: {
        description: "Globs of files and folders to skip, relative to this file. A leading `!` takes a match back.",
        type: "array",
        items: { type: "string", minLength: 1 },
      },
      targetModel: { description: "Lint every Claude request as if it went to this model.", type: "string" },
      models: {
        description: "The capabilities of new or private models, by id.",
        type: "object",
        additionalProperties: MODEL_SCHEMA,
      },
    }),
    definitions: {
      level: { enum: [...LEVELS, ...LEVELS.keys()] },
      ...Object.fromEntries(rules.map((rule) => [rule.id, entrySchemaOf(rule)])),
    },
  };
}
