import type * as Ajv from "ajv/dist/2020.js";
import type { Json } from "../../evaluator/data.ts";
import type { KnownSchema } from "./known-schema.ts";
import { linearRegExp, Undecided } from "./linear-regexp.ts";

/** The errors of an input against one entry of a `KnownSchema`. It throws if there is no verdict. */
export type Validator = (entry: number, input: Json) => readonly Ajv.ErrorObject[];

/** How many references one validation may follow. They can loop, or double at each level. */
const MOST_STEPS = 20_000;

/** An editor judges the same schemas on every keystroke, and compiling one takes milliseconds. */
const MOST_CACHED = 256;
const cache = new Map<string, Validator>();

export function validatorOf({ $defs }: KnownSchema): Validator {
  const key = JSON.stringify($defs);
  let validator = cache.get(key);
  if (!validator) {
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(key, (validator = createValidator($defs)));
  }
  return validator;
}

function createValidator($defs: KnownSchema["$defs"]): Validator {
  const { Ajv2020 } = require("ajv/dist/2020.js") as typeof Ajv;
  const ajv = new Ajv2020({
    allErrors: true,
    verbose: true,
    strict: false,
    meta: false,
    validateSchema: false,
    inlineRefs: false,
    ownProperties: true,
    multipleOfPrecision: 6,
    logger: false,
    code: { regExp: Object.assign((pattern: string) => linearRegExp(pattern), { code: "linearRegExp" }), optimize: 0 },
  });
  let steps = 0;
  ajv.addKeyword({
    keyword: "step",
    errors: false,
    validate(): boolean {
      if (++steps > MOST_STEPS) throw new Undecided();
      return true;
    },
  });
  ajv.addSchema({ $defs }, "input");

  return (entry, input) => {
    steps = 0;
    const validate = ajv.getSchema(`input#/$defs/${entry}`);
    return !validate || validate(input) ? [] : (validate.errors ?? []);
  };
}
