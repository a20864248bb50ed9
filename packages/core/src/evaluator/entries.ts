import type { Node } from "oxc-parser";
import type { Source } from "../modules/source.ts";
import { constructAny } from "./classes.ts";
import { ALWAYS, type Condition, NEVER } from "./conditions.ts";
import { Frame } from "./frames.ts";
import { anyArgument, invoke } from "./functions.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { runModule } from "./modules.ts";
import { isRelevant, partOf } from "./relevance.ts";
import { outlineOf, type Part } from "./syntax/outline.ts";
import type { ClassTerm, FunctionTerm, Value } from "./values.ts";

/** How many of the closures made from one function are run. */
const MOST_RUNS = 8;

const exportedNames = new WeakMap<Source, ReadonlySet<string>>();

function isExport({ node, sets }: Part): boolean {
  return /^(TS)?Export/.test(node.type) || sets.includes("exports") || sets.includes("module");
}

/** Whether the top-level statement around a node is exported, there or by name elsewhere. */
function isExported(source: Source, node: Node): boolean {
  let names = exportedNames.get(source);
  if (!names) {
    const lists = outlineOf(source).parts.filter(
      (part) => isExport(part) && !("declaration" in part.node && part.node.declaration?.type.endsWith("Declaration")),
    );
    exportedNames.set(source, (names = new Set(lists.flatMap(({ mentions }) => [...mentions]))));
  }
  const part = partOf(source, node);
  return part !== undefined && (isExport(part) || part.sets.some((name) => names.has(name)));
}

/** Whether a function may get arguments that no call in the analysed file passes. */
export function hasUnseenCallers(m: Machine, node: Node): boolean {
  return !m.called.has(node) || m.tiresome.has(node) || (m.entered.get(node)?.exported ?? true);
}

function enter(m: Machine, node: Node, exported: boolean): boolean {
  const record = m.entered.get(node) ?? { runs: 0, exported };
  m.entered.set(node, record);
  return ++record.runs <= MOST_RUNS;
}

function isOwnCode(m: Machine, { source }: Value): boolean {
  return source === m.source && m.frame.own && m.frame.wrappers.length === 0;
}

function runForAnyCaller(m: Machine, value: Value<FunctionTerm>, self: Value | undefined): void {
  const { node, scope } = value.term;
  invoke(m, value, { self, args: [], place: undefined, unknownArgument: anyArgument(node, scope) });
}

/** Queues a function of the analysed file, to be run as any caller might call it. */
export function runLater(m: Machine, value: Value<FunctionTerm>): void {
  if (!isOwnCode(m, value)) return;
  const { node, inline, madeIn } = value.term;
  m.tasks.push({
    place: value,
    path: m.path,
    wanted: () =>
      !(inline && m.called.has(node)) &&
      isRelevant(m, m.source, node) &&
      enter(m, node, madeIn.depth === 0 && isExported(m.source, node)),
    run: () => runForAnyCaller(m, value, value.term.holder),
  });
}

export interface Method {
  readonly body: Value<FunctionTerm>;
  readonly isStatic: boolean;
  readonly isPrivate: boolean;
}

export function runClassLater(m: Machine, type: Value<ClassTerm>, methods: readonly Method[]): void {
  if (!isOwnCode(m, type)) return;
  const { node } = type.term;
  const run = (): void => {
    const exported = isExported(m.source, node);
    const constructor = type.term.methods.get("constructor");
    if (constructor) enter(m, constructor.node, exported);
    const instance = constructAny(m, type);
    for (const { body, isStatic, isPrivate } of methods) {
      const wanted = (): boolean => isRelevant(m, m.source, body.node) && enter(m, body.node, exported && !isPrivate);
      m.tasks.push({
        place: body,
        path: m.path,
        wanted,
        run: () => runForAnyCaller(m, body, isStatic ? type : instance),
      });
    }
  };
  m.tasks.push({ place: type, path: m.path, wanted: () => isRelevant(m, m.source, node) && enter(m, node, true), run });
}

/** Queues the function that a factory returns, such as a route's handler, unless the file calls it itself. */
export function runReturnedLater(m: Machine, result: Value): void {
  const { term } = result;
  if (term.kind !== "function" || !m.frame.own || m.frame.wrappers.length > 0 || term.madeIn.wrappers.length === 0)
    return;
  m.tasks.push({
    place: result,
    path: m.path,
    wanted: () => !m.called.has(term.node) && isRelevant(m, term.scope.source, term.node) && enter(m, term.node, true),
    run: () => {
      m.frame = new Frame(undefined, term.madeIn.wrappers, true);
      runForAnyCaller(m, result as Value<FunctionTerm>, undefined);
    },
  });
}

/** Runs the queued tasks, each on a path that excludes the others', so that none sees what another writes. */
function runTasks(m: Machine, reached: Condition): void {
  const { conditions, tasks } = m;
  const bits = Array.from({ length: Math.ceil(Math.log2(tasks.length || 1)) + 1 }, () => m.undecided());
  const selector = (index: number): Condition =>
    bits.reduce(
      (path, bit, position) => conditions.and(path, (index >> position) & 1 ? bit : conditions.not(bit)),
      ALWAYS,
    );

  // Callbacks that an adapter has asked for go first: a function that they call needs no run of its own.
  const ordered = [...tasks.filter((task) => !task.wanted), ...tasks.filter((task) => task.wanted)];
  ordered.forEach((task, index) => {
    if (task.wanted?.() === false) return;
    const run = (): Condition => {
      const afterwards = conditions.and(task.path, reached);
      const path = conditions.and(afterwards === NEVER ? task.path : afterwards, selector(index));
      return m.elsewhere(path, new Frame(undefined, [], true), () => {
        task.run();
        return m.path;
      });
    };
    m.tasks = [];
    // The tasks that it queues get steps of their own, and run even if it is given up.
    const ended = m.bounded(task.place, run, () => ALWAYS);
    if (m.tasks.length === 0 || m.nesting >= LIMITS.nesting) return;
    m.nesting++;
    runTasks(m, ended);
    m.nesting--;
  });
}

/** Evaluates the analysed file: its top level, then each of its functions that may lead to a tool or a request. */
export function runFile(m: Machine): void {
  runModule(m, m.source);
  runTasks(m, ALWAYS);
}
