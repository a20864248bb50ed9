import type { Expression, ObjectProperty, ObjectPropertyKind, Program } from "oxc-parser";
import type { Range } from "../source.ts";

// The ESTree nodes that a data file is made of.

export function literal(value: string | number | boolean | null, text: string, [start, end]: Range): Expression {
  return { type: "Literal", value, raw: text.slice(start, end), start, end } as Expression;
}

export function array(elements: Expression[], [start, end]: Range): Expression {
  return { type: "ArrayExpression", elements, start, end };
}

export function object(properties: ObjectPropertyKind[], [start, end]: Range): Expression {
  return { type: "ObjectExpression", properties, start, end };
}

export function property(key: Expression, value: Expression): ObjectProperty {
  const span = { start: key.start, end: Math.max(key.end, value.end) };
  return { type: "Property", kind: "init", key, value, method: false, shorthand: false, computed: false, ...span };
}

export function program(documents: Expression[], text: string): Program {
  const body = documents.map((expression) => ({
    type: "ExpressionStatement" as const,
    expression,
    start: expression.start,
    end: expression.end,
  }));
  return { type: "Program", body, sourceType: "module", hashbang: null, start: 0, end: text.length };
}
