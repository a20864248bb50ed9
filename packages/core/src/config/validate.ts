import type { DefinedError, ValidateFunction } from "ajv";
import { createModelTable } from "../models/table.ts";
import { nearest, nearestFew } from "../text/nearest.ts";
import { type Config, CONFIG_FILE_NAME } from "./config.ts";
import { RULE_PREFIX } from "./presets.ts";
import { createConfigSchema } from "./schema.ts";

/** What is wrong with one key. `text` reads on from the key's name. */
export interface Problem {
  readonly keys: readonly string[];
  readonly text: string;
}

const LISTED_CANDIDATES = 8;

let validate: ValidateFunction<Config> | undefined;

/** The first thing that keeps a parsed file from being a `Config`. */
export function problemOf(value: unknown): Problem | undefined {
  const { Ajv } = require("ajv") as typeof import("ajv");
  validate ??= new Ajv({ verbose: true, strict: false, meta: false, validateSchema: false }).compile<Config>(
    createConfigSchema(),
  );
  if (!validate(value)) return explain(validate.errors?.[0] as DefinedError);

  const twice = Object.keys(value.rules ?? {}).find((id) => value.rules?.[RULE_PREFIX + id] !== undefined);
  if (twice) return { keys: ["rules", twice], text: `is also set as \`${RULE_PREFIX}${twice}\`. Keep one of them.` };

  const unknown = value.targetModel === undefined ? undefined : unknownModelMessage(value.targetModel, value.models);
  return unknown ? { keys: ["targetModel"], text: `is not valid. ${unknown}` } : undefined;
}

/** Why `id` can't be a target model, or `undefined` if it can. */
export function unknownModelMessage(id: string, models?: Config["models"]): string | undefined {
  const table = createModelTable(models);
  if (table.find(id, ["anthropic", "bedrock", "vertex", "foundry", "gateway"])) return undefined;
  const near = nearestFew(id, table.ids).join(", ");
  return `${JSON.stringify(id)} is not a known model. The nearest are ${near}. A new one can be described under \`models\` in ${CONFIG_FILE_NAME}.`;
}

function explain(error: DefinedError): Problem {
  const keys = error.instancePath
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  if (error.keyword === "additionalProperties") {
    const key = error.params.additionalProperty;
    const known = Object.keys((error.parentSchema?.properties ?? {}) as object);
    const kind = keys[0] !== "rules" ? "key" : keys.length === 1 ? "rule" : "option";
    const advice = known.length > 0 ? hint(key, known) : " This rule has no options.";
    return { keys: [...keys, key], text: `is not a known ${kind}.${advice}` };
  }
  if (error.keyword === "enum") {
    const allowed = (error.params.allowedValues as unknown[]).filter((value) => typeof value === "string");
    const written = typeof error.data === "string" ? error.data : "";
    return { keys, text: `can't be ${JSON.stringify(error.data)}.${hint(written, allowed)}` };
  }
  return { keys, text: `${error.message ?? "is not valid"}.` };
}

function hint(word: string, candidates: readonly string[]): string {
  const isShort = candidates.length <= LISTED_CANDIDATES;
  const near = isShort ? nearest(word, candidates) : nearestFew(word, candidates, 1)[0];
  return near ? ` Did you mean \`${near}\`?` : ` Use one of \`${candidates.join("`, `")}\`.`;
}
