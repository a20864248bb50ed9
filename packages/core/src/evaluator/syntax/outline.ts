import type { Node } from "oxc-parser";
import type { Source } from "../../modules/source.ts";
import { forEachChild } from "../../modules/walk.ts";
import { append } from "../../text/multimap.ts";
import { boundNames, calleeName, declaredNames, isFunction, stringLiteral } from "./nodes.ts";
import { LIST_METHODS, type Write, writesOf } from "./writes.ts";

/** A top-level statement. */
export interface Part {
  readonly node: Node;
  /** The top-level variables that it declares or writes. */
  readonly sets: string[];
  readonly mentions: Set<string>;
  readonly specifiers: string[];
}

/** What one pass over a file's syntax tells. */
export interface Outline {
  readonly parts: readonly Part[];
  /** For a function or the program: the writes to each of its variables from functions that may run at any time. */
  readonly foreignWrites: Map<Node, Map<string, Write[]>>;
  /** For a class: the writes through `this` once it is constructed. */
  readonly fieldWrites: Map<Node, Write[]>;
}

/** A function, a class or the program. */
interface Region {
  readonly node: Node;
  readonly outer: Region | undefined;
  readonly names: Set<string>;
  /** It runs where it is written: a list's callback, a function that is called at once, a constructor. */
  readonly immediate: boolean;
  /** An ordinary function has a `this` of its own; a method has its class's. */
  readonly bindsThis: boolean;
}

function regionOf(node: Node, parent: Node, outer: Region): Region {
  if (node.type === "ClassDeclaration" || node.type === "ClassExpression") {
    return { node, outer, names: new Set(["this"]), immediate: true, bindsThis: false };
  }
  if (!isFunction(node)) return outer;
  const isMethod = parent.type === "MethodDefinition";
  const immediate = isMethod
    ? parent.kind === "constructor"
    : parent.type === "CallExpression" && (parent.callee === node || LIST_METHODS.has(calleeName(parent.callee) ?? ""));
  const names = new Set(node.params.flatMap(boundNames));
  return { node, outer, names, immediate, bindsThis: !isMethod && node.type !== "ArrowFunctionExpression" };
}

export function isRequireName(name: string): boolean {
  return /^_*require\d*$/.test(name);
}

function specifierOf(node: Node): string | undefined {
  if (node.type === "CallExpression") {
    return node.callee.type === "Identifier" && isRequireName(node.callee.name)
      ? stringLiteral(node.arguments[0])
      : undefined;
  }
  if (node.type === "TSExternalModuleReference") return stringLiteral(node.expression);
  return stringLiteral((node as { source?: Node | null }).source);
}

function fileWrite(outline: Outline, write: Write, from: Region, part: Part): void {
  let region = from;
  let foreign = false;
  for (; region.outer && !region.names.has(write.root); region = region.outer) {
    if (write.root === "this" && region.bindsThis) return;
    foreign ||= !region.immediate;
    write.locals.push(region.names);
  }
  if (!region.outer) part.sets.push(write.root);
  if (!foreign) return;
  if (write.root === "this") return append(outline.fieldWrites, region.node, write);
  const writes = outline.foreignWrites.get(region.node) ?? new Map<string, Write[]>();
  outline.foreignWrites.set(region.node, writes);
  append(writes, write.root, write);
}

function read(source: Source): Outline {
  const top: Region = { node: source.program, outer: undefined, names: new Set(), immediate: true, bindsThis: true };
  const writes: [Write, Region, Part][] = [];
  const nodes: Node[] = [];
  const regions: Region[] = [];
  let parent: Node = source.program;
  let region = top;
  let part: Part;

  const enter = (node: Node): void => {
    if (node.type === "Literal") return;
    if (node.type === "Identifier") {
      if (parent.type !== "MemberExpression" || parent.object === node || parent.computed) part.mentions.add(node.name);
      if (!node.typeAnnotation) return;
    }
    nodes.push(node);
    regions.push(regionOf(node, parent, region));
  };

  const parts = source.program.body.map((statement) => {
    part = { node: statement, sets: declaredNames(statement), mentions: new Set(), specifiers: [] };
    parent = source.program;
    region = top;
    enter(statement);
    for (let node = nodes.pop(); node; node = nodes.pop()) {
      parent = node;
      region = regions.pop()!;
      if (node.type === "VariableDeclarator") for (const name of boundNames(node.id)) region.names.add(name);
      const specifier = specifierOf(node);
      if (specifier !== undefined) part.specifiers.push(specifier);
      for (const write of writesOf(node)) writes.push([write, region, part]);
      forEachChild(node, enter);
    }
    return part;
  });

  const outline: Outline = { parts, foreignWrites: new Map(), fieldWrites: new Map() };
  for (const [write, from, owner] of writes) fileWrite(outline, write, from, owner);
  return outline;
}

const outlines = new WeakMap<Source, Outline>();
const DATA_OUTLINE: Outline = { parts: [], foreignWrites: new Map(), fieldWrites: new Map() };

export function outlineOf(source: Source): Outline {
  if (source.language !== "script") return DATA_OUTLINE;
  let outline = outlines.get(source);
  if (!outline) outlines.set(source, (outline = read(source)));
  return outline;
}
