import type { Node } from "oxc-parser";
import type { Source } from "../../modules/source.ts";
import type { Unit } from "../../modules/text-test/signs.ts";
import { forEachChild } from "../../modules/walk.ts";
import { append } from "../../text/multimap.ts";
import { boundNames, calleeName, declaredNames, isFunction } from "./nodes.ts";
import { classIn, memberUnit, noteNames, statementUnit, writeUnit } from "./units.ts";
import { LIST_METHODS, type Write, writesOf } from "./writes.ts";

/** A top-level statement. */
export class Part {
  /** The top-level variables that it declares or writes. */
  readonly sets: string[];

  constructor(
    readonly node: Node,
    readonly unit: Unit,
  ) {
    this.sets = declaredNames(node);
  }

  get mentions(): ReadonlySet<string> {
    const inner = this.unit.members.flatMap((member) => [member, ...member.writes]);
    return new Set([this.unit, ...inner].flatMap(({ variables }) => [...variables]));
  }
}

/** What one pass over a file's syntax tells. */
export interface Outline {
  readonly parts: readonly Part[];
  /** The top-level variables that are written after their declaration. */
  readonly written: Set<string>;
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

/** Files a write that may come at any time. Says whether it is to a top-level variable. */
function fileWrite(outline: Outline, write: Write, from: Region): boolean {
  let region = from;
  let foreign = false;
  for (; region.outer && !region.names.has(write.root); region = region.outer) {
    if (write.root === "this" && region.bindsThis) return false;
    foreign ||= !region.immediate;
    write.locals.push(region.names);
  }
  if (foreign && write.root === "this") append(outline.fieldWrites, region.node, write);
  else if (foreign) {
    const writes = outline.foreignWrites.get(region.node) ?? new Map<string, Write[]>();
    outline.foreignWrites.set(region.node, writes);
    append(writes, write.root, write);
  }
  return !region.outer;
}

function read(source: Source): Outline {
  const top: Region = { node: source.program, outer: undefined, names: new Set(), immediate: true, bindsThis: true };
  const writes: [Write, Region, Part, Unit][] = [];
  const nodes: Node[] = [];
  const regions: Region[] = [];
  const units: Unit[] = [];
  let parent: Node = source.program;
  let region = top;
  let unit: Unit;

  const enter = (node: Node): void => {
    if (!noteNames(unit, node, parent)) return;
    nodes.push(node);
    regions.push(regionOf(node, parent, region));
    units.push(unit);
  };

  const parts = source.program.body.map((statement) => {
    const part = new Part(statement, statementUnit(statement));
    const body = classIn(statement)?.body;
    parent = source.program;
    region = top;
    unit = part.unit;
    enter(statement);
    for (let node = nodes.pop(); node; node = nodes.pop()) {
      parent = node;
      region = regions.pop()!;
      unit = units.pop()!;
      if (node === body) {
        for (const element of body.body) {
          unit = memberUnit(element, part.unit);
          enter(element);
        }
        continue;
      }
      if (node.type === "VariableDeclarator") for (const name of boundNames(node.id)) region.names.add(name);
      for (const write of writesOf(node)) {
        if (body && write.root === "this") unit = writeUnit(write, unit, region.node);
        writes.push([write, region, part, unit]);
      }
      forEachChild(node, enter);
    }
    return part;
  });

  const outline: Outline = { parts, written: new Set(), foreignWrites: new Map(), fieldWrites: new Map() };
  for (const [write, from, part, writer] of writes) {
    if (!fileWrite(outline, write, from)) continue;
    outline.written.add(write.root);
    part.sets.push(write.root);
    if (write.node.type === "UpdateExpression" || write.value?.type === "Literal") continue;
    // A write to a static member is not the value of the whole class.
    if (writer === part.unit || !part.unit.sets.includes(write.root)) writer.sets.push(write.root);
    else writer.fields.push(write.keys[0] ?? "");
  }
  return outline;
}

const outlines = new WeakMap<Source, Outline>();
const DATA_OUTLINE: Outline = { parts: [], written: new Set(), foreignWrites: new Map(), fieldWrites: new Map() };

export function outlineOf(source: Source): Outline {
  if (source.language !== "script") return DATA_OUTLINE;
  let outline = outlines.get(source);
  if (!outline) outlines.set(source, (outline = read(source)));
  return outline;
}
