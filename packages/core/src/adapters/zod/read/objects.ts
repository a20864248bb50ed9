import type { Ref } from "../../../evaluator/ref-types.ts";
import { node, once, opaque, type DefOf, type Field, type Shape, type ZodNode } from "../nodes.ts";
import { leaf, reasonOf } from "../sketch.ts";
import { derive } from "./methods.ts";
import type { Reader, Step } from "./reader.ts";

/** What one of `z.object()`'s own methods makes; `undefined` for any other. */
export function applyObjectMethod(owner: ZodNode, step: Step, reader: Reader): ZodNode | undefined {
  const { def } = owner;
  if (def.type !== "object") return undefined;
  const { name, args, at } = step;
  const [first] = args;
  const changed = (changes: Partial<DefOf<"object">>): ZodNode => ({
    ...derive(owner, { ...def, ...changes }, reader),
    at,
  });
  const reshaped = (build: (shape: Shape) => Shape): ZodNode =>
    changed({ shape: once(() => reader.budget.nest(() => counted(build(def.shape()), reader))) });
  const unknownKeys = (catchall: "never" | "unknown" | undefined): ZodNode =>
    reader.isFour
      ? changed({ catchall: catchall && node({ type: catchall }, at) })
      : changed({ strict: catchall === "never", passes: catchall === "unknown" });

  switch (name) {
    case "strict":
      return unknownKeys("never");
    case "passthrough":
    case "nonstrict":
    case "loose":
      return unknownKeys("unknown");
    case "strip":
      return unknownKeys(undefined);
    case "catchall":
      return changed({ catchall: reader.argument(step, 0) });
    case "extend":
    case "safeExtend":
    case "augment":
      return first && reshaped((shape) => extended(shape, reader.shape(first)()));
    case "merge": {
      const other = reader.argument(step, 0);
      if (other.def.type !== "object") return other.def.type === "opaque" ? other : undefined;
      const added = other.def.shape;
      return node({ ...other.def, shape: once(() => reader.budget.nest(() => extended(def.shape(), added()))) }, at);
    }
    case "pick":
    case "omit":
    case "partial":
    case "required": {
      const mask = first && first.kind !== "absent" ? keysOf(first) : undefined;
      if (mask === "unknown") return first && opaque(reasonOf(first), at);
      return reshaped((shape) => masked(shape, mask, step, reader));
    }
    case "deepPartial":
      return reader.isFour ? reader.missing(step) : deepPartial(owner, reader);
    case "keyof": {
      const { fields, gap } = def.shape();
      const members = [...fields].map(([key, field]) => ({ name: key, value: leaf(key, field.at) }));
      return node({ type: "enum", members, native: false, gap }, at);
    }
    default:
      return undefined;
  }
}

function counted(shape: Shape, reader: Reader): Shape {
  reader.budget.spend(shape.fields.size);
  return shape;
}

function extended(base: Shape, added: Shape): Shape {
  const { gap } = added;
  const kept = gap ? mapFields(base, (field) => opaque(`may be replaced by a field ${gap}`, field.at)) : base;
  return { fields: new Map([...kept.fields, ...added.fields]), gap: base.gap ?? gap };
}

/** The keys that a mask such as `{ id: true }` selects. */
function keysOf(mask: Ref): ReadonlySet<string> | "unknown" {
  if (mask.kind !== "object" || mask.gap) return "unknown";
  const keys = mask.keys();
  if (keys.some((key) => mask.get(key).kind !== "primitive")) return "unknown";
  return new Set(keys.filter((key) => mask.get(key).primitive));
}

function masked(shape: Shape, mask: ReadonlySet<string> | undefined, { name, at }: Step, reader: Reader): Shape {
  if (name === "omit") return { ...shape, fields: new Map([...shape.fields].filter(([key]) => !mask?.has(key))) };
  if (name === "pick") {
    const picked = [...(mask ?? [])].flatMap((key) => {
      const field = shape.fields.get(key);
      return field ? [[key, field] as const] : [];
    });
    return { fields: new Map(picked), gap: picked.length === mask?.size ? undefined : shape.gap };
  }
  const change = (field: Field): ZodNode => {
    let inner = reader.budget.nest(field.node);
    if (reader.isFour) return node({ type: name === "partial" ? "optional" : "nonoptional", inner }, at);
    if (name === "partial") return { ...node({ type: "optional", inner }, at), meta: inner.meta };
    while (inner.def.type === "optional") inner = inner.def.inner;
    return inner;
  };
  return mapFields(shape, change, mask);
}

export function mapFields(shape: Shape, change: (field: Field) => ZodNode, only?: ReadonlySet<string>): Shape {
  const fields = [...shape.fields].map(([key, field]): [string, Field] => [
    key,
    !only || only.has(key) ? { at: field.at, node: once(() => change(field)) } : field,
  ]);
  return { ...shape, fields: new Map(fields) };
}

function deepPartial(schema: ZodNode, reader: Reader): ZodNode {
  const { def, at } = schema;
  const within = (part: ZodNode): ZodNode => reader.budget.nest(() => deepPartial(part, reader));
  switch (def.type) {
    case "object": {
      const optional = (field: Field): ZodNode => node({ type: "optional", inner: within(field.node()) }, at);
      return { ...schema, def: { ...def, shape: once(() => mapFields(def.shape(), optional)) } };
    }
    case "array":
      return { ...schema, def: { ...def, element: within(def.element) } };
    case "optional":
    case "nullable":
      return node({ ...def, inner: within(def.inner) }, at);
    case "tuple":
      return node({ type: "tuple", items: def.items.map(within) }, at);
    default:
      return schema;
  }
}
