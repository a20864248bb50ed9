import type { Class, MethodDefinition, Node, PropertyDefinition } from "oxc-parser";
import type { Place } from "../modules/source.ts";
import { accessor } from "./accessors.ts";
import { callValue } from "./calls.ts";
import { lazy, only } from "./choices.ts";
import { ALWAYS } from "./conditions.ts";
import { newObject, setSlot } from "./containers.ts";
import { runClassLater } from "./entries.ts";
import { evaluate, readVariable } from "./expressions.ts";
import { Frame } from "./frames.ts";
import { anyArgument, type Invocation, invoke, newFunction } from "./functions.ts";
import { applyWrite } from "./havoc.ts";
import type { Machine } from "./machine.ts";
import { keyOf } from "./objects.ts";
import { input } from "./opaque.ts";
import { inFull } from "./patience.ts";
import { openPlaceholders } from "./placeholders.ts";
import { Scope } from "./scope.ts";
import { run } from "./statements.ts";
import { annotationOf, boundNames, staticKey } from "./syntax/nodes.ts";
import { outlineOf } from "./syntax/outline.ts";
import type { Write } from "./syntax/writes.ts";
import { withType } from "./types.ts";
import {
  type ClassTerm,
  type FunctionTerm,
  type ObjectTerm,
  primitive,
  storedBy,
  type Value,
  valueAt,
} from "./values.ts";

function isField(node: Node): node is PropertyDefinition {
  return node.type === "PropertyDefinition" || node.type === "TSAbstractPropertyDefinition";
}

function scopeOfMembers(m: Machine, term: ClassTerm, self: Value): Scope {
  return new Scope(term.scope.source, term.scope, { born: m.path, foreignWrites: undefined, self, home: term });
}

function writesTo(term: ClassTerm): readonly Write[] {
  return outlineOf(term.scope.source).fieldWrites.get(term.node) ?? [];
}

function initialiseField(
  m: Machine,
  term: ClassTerm,
  field: PropertyDefinition,
  target: ObjectTerm,
  scope: Scope,
): void {
  const key = keyOf(m, field.key, field.computed, scope);
  if (key === undefined) return;
  const type = annotationOf(field);
  const place = scope.at(field);
  const isAssigned = writesTo(term).some(({ keys, kind }) => kind === "assign" && keys.length === 1 && keys[0] === key);
  if (field.key.type === "PrivateIdentifier") (target.hidden ??= new Set()).add(key);
  if (!field.value && target.slots.has(key)) return;
  // A typed field that the class never sets is set from outside: by a subclass, or by dependency injection.
  const unset = (): Value =>
    type && !isAssigned ? input("is set from outside its class", place) : primitive(undefined, place);
  const value = field.value ? evaluate(m, field.value, scope) : unset();
  setSlot(m, target, key, storedBy(type ? withType(m, value, type, scope) : value, field));
}

/** Counts what the class's methods may later write to its fields. */
function applyFieldWrites(m: Machine, term: ClassTerm, self: Value, isStatic: boolean): void {
  const scope = scopeOfMembers(m, term, self);
  const fields = new Map(
    term.node.body.body.filter(isField).map((field) => [staticKey(field.key, field.computed), field]),
  );
  for (const write of writesTo(term)) {
    const field = fields.get(write.keys[0]);
    if (Boolean(field?.static) !== isStatic) continue;
    applyWrite(m, self, write, scope, field && write.keys.length === 1 ? annotationOf(field) : undefined);
  }
}

export function evaluateClass(m: Machine, node: Class, outer: Scope): Value {
  const scope = outer.block();
  const parent = node.superClass ? evaluate(m, node.superClass, outer) : undefined;
  const statics = newObject(m, outer.at(node));
  statics.term.rest = parent;
  const term: ClassTerm = { kind: "class", node, scope, parent, methods: new Map(), statics };
  const value = valueAt(term, outer.at(node));
  if (node.id) scope.add(node.id.name, { value, born: m.path });

  const methods = node.body.body.filter((entry): entry is MethodDefinition => entry.type === "MethodDefinition");
  const functions = methods.flatMap((method) => {
    const key = keyOf(m, method.key, method.computed, scope);
    if (key === undefined || !method.value.body) return [];
    const body = newFunction(m, method.value, scope, { home: term });
    const owner = method.static ? statics.term.slots : term.methods;
    const { kind } = method;
    owner.set(key, kind === "get" || kind === "set" ? accessor(m, kind, body, owner.get(key)) : body);
    const isPrivate = method.accessibility === "private" || key.startsWith("#");
    return method.kind === "constructor" ? [] : [{ body, isStatic: method.static, isPrivate }];
  });
  const staticScope = scopeOfMembers(m, term, value);
  for (const entry of node.body.body) {
    if (isField(entry) && entry.static) initialiseField(m, term, entry, statics.term, staticScope);
    else if (entry.type === "StaticBlock") run(m, entry, staticScope);
  }
  applyFieldWrites(m, term, value, true);
  runClassLater(m, value, functions);
  return value;
}

export function parentOf(m: Machine, term: ClassTerm): ClassTerm | undefined {
  m.step();
  const parent = only(m, term.parent)?.term;
  return parent?.kind === "class" ? parent : undefined;
}

export function methodOf(m: Machine, start: ClassTerm, key: string, place: Place, self: Value): Value | undefined {
  if (key === "constructor") return valueAt(start, place);
  for (let term: ClassTerm | undefined = start; term; term = parentOf(m, term)) {
    const method = term.methods.get(key);
    if (method) return method.term.kind === "accessor" ? method.term.read(self, place) : method;
  }
  return undefined;
}

function initialise(m: Machine, term: ClassTerm, self: Value<ObjectTerm>, call: Invocation): void {
  const constructor = term.methods.get("constructor") as Value<FunctionTerm> | undefined;
  let parameters: Scope | undefined;
  const setFields = (): void => {
    for (const parameter of constructor?.term.node.params ?? []) {
      if (parameter.type !== "TSParameterProperty") continue;
      for (const name of boundNames(parameter))
        setSlot(m, self.term, name, readVariable(m, name, parameter, parameters!));
    }
    const scope = scopeOfMembers(m, term, self);
    for (const entry of term.node.body.body)
      if (isField(entry) && !entry.static) initialiseField(m, term, entry, self.term, scope);
  };
  const afterSuper = (
    args: readonly Value[],
    place: Place | undefined,
    unknownArgument?: Invocation["unknownArgument"],
  ): void => {
    const parent = parentOf(m, term);
    m.descend();
    if (parent) initialise(m, parent, self, { args, place, unknownArgument });
    else if (term.parent) self.term.rest = callValue(m, term.parent, { args, place: place ?? self });
    m.nesting--;
    setFields();
  };
  if (!constructor) return afterSuper(call.args, call.place, call.unknownArgument);
  const prepare = (scope: Scope): void => {
    parameters = scope;
    if (!term.parent) setFields();
  };
  invoke(m, constructor, { ...call, self, afterSuper, prepare });
}

export function construct(m: Machine, type: Value<ClassTerm>, call: Invocation): Value<ObjectTerm> {
  const self = newObject(m, call.place ?? type);
  self.term.instanceOf = type.term;
  self.term.generic = call.unknownArgument !== undefined;
  m.descend();
  initialise(m, type.term, self, call);
  m.nesting--;
  for (let term: ClassTerm | undefined = type.term; term; term = parentOf(m, term))
    applyFieldWrites(m, term, self, false);
  if (self.term.generic) openPlaceholders(self.term.slots.values());
  m.observer.object(self);
  return self;
}

export function constructAny(m: Machine, type: Value<ClassTerm>): Value<ObjectTerm> {
  const { node, scope, methods } = type.term;
  const owner = methods.get("constructor")?.node ?? node;
  return construct(m, type, { args: [], place: undefined, unknownArgument: anyArgument(owner, scope) });
}

/** An instance that is known only by its type. */
export function anyInstanceOf(m: Machine, type: Value<ClassTerm>): Value {
  return (type.term.anyInstance ??= m.elsewhere(ALWAYS, new Frame(undefined, [], false), () =>
    lazy(
      m,
      type,
      () => inFull(m, false, () => m.demand(() => constructAny(m, type), false)),
      () => true,
    ),
  ));
}
