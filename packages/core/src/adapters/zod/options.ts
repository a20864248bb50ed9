import type { Ref } from "../../evaluator/ref-types.ts";
import type { Primitive } from "../../evaluator/data.ts";
import type { Zod3Options, Zod4Options } from "./converters.ts";

/** The values of each option that are followed; `string` stands for any string. */
type Allowed = Readonly<Record<string, readonly Primitive[] | "string">>;

const ZOD_3: Allowed = {
  target: ["jsonSchema7", "jsonSchema2019-09", "openApi3"],
  name: "string",
  nameStrategy: ["ref", "title"],
  definitionPath: "string",
  $refStrategy: ["root", "relative", "none", "seen"],
  effectStrategy: ["input", "any"],
  pipeStrategy: ["input", "output", "all"],
  dateStrategy: ["format:date-time", "format:date", "string"],
  removeAdditionalStrategy: ["passthrough", "strict"],
  strictUnions: [true, false],
  errorMessages: [false],
  markdownDescription: [false],
  applyRegexFlags: [false],
};

const ZOD_4: Allowed = {
  target: ["draft-2020-12", "draft-7", "draft-07", "draft-4", "draft-04", "openapi-3.0"],
  io: ["input", "output"],
  reused: ["inline", "ref"],
  cycles: ["ref", "throw"],
  unrepresentable: ["throw", "any"],
};

/** The options as plain values, or `undefined` if any of them is not known or not followed. */
function readOptions(ref: Ref, allowed: Allowed): Record<string, Primitive> | undefined {
  if (ref.kind === "absent") return {};
  if (ref.kind !== "object" || ref.gap) return undefined;
  const entries = ref.keys().map((key) => [key, ref.get(key).primitive] as const);
  const isFollowed = entries.every(([key, value]) => {
    const values = Object.hasOwn(allowed, key) ? allowed[key] : undefined;
    return values === "string" ? typeof value === "string" : values?.includes(value);
  });
  return isFollowed ? Object.fromEntries(entries) : undefined;
}

export function readZod3Options(ref: Ref): Zod3Options | undefined {
  return ref.string === undefined ? readOptions(ref, ZOD_3) : { name: ref.string };
}

/** `padded` says whether this version knows the spellings `draft-07` and `draft-04`. */
export function readZod4Options(ref: Ref, padded: () => boolean | undefined): Zod4Options | undefined {
  const options = readOptions(ref, ZOD_4);
  const target = options?.target;
  if (typeof target !== "string" || !target.startsWith("draft-0")) return options;
  return padded() ? { ...options, target: target === "draft-07" ? "draft-7" : "draft-4" } : undefined;
}
