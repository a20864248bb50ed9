import { open } from "./containers.ts";
import { type Container, isContainer, type Value } from "./values.ts";

export function isEmpty(term: Container): boolean {
  if (term.kind === "object") return term.slots.size === 0 && !term.instanceOf;
  return (term.kind === "array" ? term.items.length : term.entries.size) === 0;
}

/**
 * A list that a module or a class keeps empty is there to be filled: by another file, by a subclass, or under another
 * name. So is one in an object that holds state, but not a schema's `required: []`.
 */
export function openPlaceholders(kept: Iterable<Value>, looksInside = true): void {
  for (const value of kept) {
    const { term } = value;
    if (term.kind !== "object") {
      if (isContainer(term) && isEmpty(term))
        open(term, { reason: "starts empty, for other code to fill", place: value });
    } else if (looksInside && !["type", "name", "properties", "model"].some((key) => term.slots.has(key))) {
      openPlaceholders(term.slots.values(), false);
    }
  }
}
