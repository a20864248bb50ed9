import { node, opaque, type Def, type Shape, type ZodNode } from "../nodes.ts";
import { withMeta } from "../read/methods.ts";
import { mapFields } from "../read/objects.ts";
import type { Reader } from "../read/reader.ts";

/** What LangChain hands to Zod's converter: for an object, a closed copy with its pipes cut back to their input. */
export function forLangChain(root: ZodNode, reader: Reader): ZodNode {
  const copies = new Map<ZodNode, ZodNode>();

  function input(schema: ZodNode): ZodNode {
    const known = copies.get(schema);
    if (known) return known;
    copies.set(schema, opaque("is recursive, which LangChain does not follow", schema.at));
    const result = reader.budget.nest(() => inputOf(schema));
    copies.set(schema, result);
    return result;
  }

  /** It looks only through objects, arrays, `optional` and `nullable`: a transform under `default` stays. */
  function inputOf(schema: ZodNode): ZodNode {
    const { def, meta } = schema;
    switch (def.type) {
      case "pipe": {
        const source = input(def.input);
        if (source.def.type === "opaque" || !meta) return source;
        return { ...source, meta: source.parent ? withMeta(source.parent, meta).meta : meta };
      }
      case "object":
        return copied(schema, { ...def, shape: remapped(def.shape(), input) });
      case "array":
        return copied(schema, { ...def, element: input(def.element) });
      case "optional":
      case "nullable":
        return copied(schema, { ...def, inner: input(def.inner) });
      default:
        return schema;
    }
  }

  function closed(schema: ZodNode): ZodNode {
    const { def, at } = schema;
    if (def.type !== "object") return schema;
    const shape = reader.budget.nest(() => remapped(def.shape(), closedField));
    return copied(schema, { ...def, shape, catchall: node({ type: "never" }, at) });
  }

  function closedField(field: ZodNode): ZodNode {
    const { def } = field;
    return def.type === "array" ? copied(field, { ...def, element: closed(def.element) }) : closed(field);
  }

  const stripped = input(root);
  if (stripped.def.type === "opaque") return stripped;
  return stripped.def.type === "object" ? closed(stripped) : root;
}

function copied(schema: ZodNode, def: Def): ZodNode {
  return { ...schema, def, parent: undefined };
}

/** Reads every field at once, as LangChain does, so that a cycle is met while it is still open. */
function remapped(shape: Shape, change: (field: ZodNode) => ZodNode): () => Shape {
  const changed = mapFields(shape, (field) => change(field.node()));
  for (const field of changed.fields.values()) field.node();
  return () => changed;
}
