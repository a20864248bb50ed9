import { callBack } from "../evaluator/calls.ts";
import type { Condition } from "../evaluator/conditions.ts";
import type { Gap, Site } from "../evaluator/data.ts";
import { Frame, widenedLoops } from "../evaluator/frames.ts";
import { anyArgument, invoke } from "../evaluator/functions.ts";
import { LIMITS } from "../evaluator/limits.ts";
import type { Machine } from "../evaluator/machine.ts";
import { each } from "../evaluator/choices.ts";
import { input, type Opaque } from "../evaluator/opaque.ts";
import { dropped, inFull, noteProgress, withinSteps } from "../evaluator/patience.ts";
import type { Ref, SymbolRef } from "../evaluator/ref-types.ts";
import { refTo, termOf } from "../evaluator/ref.ts";
import { type FunctionTerm, type Value, valueAt } from "../evaluator/values.ts";
import { inEveryWorld, inOneWorld, type Outcome } from "../evaluator/worlds.ts";
import type { ModelTable, Platform } from "../models/types.ts";
import type { Versions } from "../modules/project-types.ts";
import type { Place } from "../modules/source.ts";
import type { ModelUse, Request } from "../records/request.ts";
import type { Tool, ToolSet } from "../records/tool.ts";
import type { HandlerUse } from "../records/usage.ts";
import type { Context, Maker, RequestDraft, ToolDraft } from "./adapter.ts";
import { createMaker } from "./maker.ts";
import { modelUse } from "./model-use.ts";
import { type SeenServer, Standing, type Survey, type Way } from "./survey.ts";
import { handlerUse } from "./usage/handler.ts";

/** The adapters' side of the engine: it runs their readers over every possibility and keeps what they find. */
export class Recorder implements Context {
  readonly make: Maker;
  readonly survey: Survey;
  /** The call that an adapter is looking at, and what it returns. */
  current: { readonly call: Place; readonly result?: Opaque };
  private readonly listed = new WeakMap<Tool, Condition>();
  private readonly handlers = new Map<object, HandlerUse | undefined>();
  /** A server's tools, apart for each function that is run for its own sake: those need not all run. */
  private readonly registries = new Map<object, Map<Frame, { tools: Tool[]; index: number }>>();

  constructor(
    private readonly m: Machine,
    readonly models: ModelTable,
    private readonly targetModel: string | undefined,
  ) {
    this.make = createMaker(m);
    this.survey = { machine: m, tools: [], requests: [], servers: [] };
    this.current = { call: { source: m.source, node: m.source.program } };
  }

  way(): Way {
    return { call: this.current.call, wrappers: this.m.frame.wrappers, path: this.m.path };
  }

  private note(tools: readonly Tool[], way: Way, standing: Standing, request?: Request): void {
    if (request ?? tools.length > 0) this.m.sightings++;
    for (const tool of tools) {
      this.survey.tools.push({ ...way, tool, standing, listed: this.listed.get(tool) ?? way.path, request });
    }
  }

  private read<T>(most: number, build: () => T): Outcome<T>[] {
    const { m } = this;
    noteProgress(m);
    return inFull(m, true, () => inEveryWorld(m, most, build));
  }

  request(build: () => RequestDraft | undefined): void {
    const { m, current } = this;
    if (!m.frame.own) return;
    const way = this.way();
    const laterTurnOf = widenedLoops(m.frame);
    const possibilities = this.read(LIMITS.requestForms, build).flatMap(({ result, when }) =>
      result ? [{ ...result, when }] : [],
    );
    if (possibilities.length === 0) return;
    if (current.result) current.result.uses ??= [];
    this.survey.requests.push({
      ...way,
      possibilities,
      reply: current.result,
      laterTurnOf,
    });
    for (const request of possibilities) this.note(request.tools.tools, way, Standing.sent, request);
  }

  /** Every form of one tool. */
  private forms(place: Place, read: () => ToolDraft | ToolDraft[] | undefined, miss: (gap?: Gap) => void): Tool[] {
    const { m } = this;
    const { path } = m;
    const outcomes = m.bounded(
      place,
      () => this.read(LIMITS.toolForms, read),
      (gap) => void miss(gap),
    );
    return (outcomes ?? []).flatMap(({ result, when }) => {
      if (!result) miss();
      return [result ?? []].flat().map((draft) => {
        const tool = { ...draft, when };
        this.listed.set(tool, path);
        return tool;
      });
    });
  }

  tools(list: Ref, read: (entry: Ref, key: string | number) => ToolDraft | ToolDraft[] | undefined): ToolSet {
    const { m } = this;
    if (list.kind === "absent" || list.primitive === null) return { tools: [] };
    const isContainer = list.kind === "array" || list.kind === "object";
    const notUnderstood = (ref: Ref): Gap =>
      inOneWorld(m, () => ref.gap) ?? { reason: "is not read as a tool", place: ref.value };
    let gap = isContainer ? list.gap : notUnderstood(list);
    const tools = list.members().flatMap(({ key, ref, when }) => {
      let cause: Gap | undefined;
      const readEntry = (): ToolDraft | ToolDraft[] | undefined => {
        // An entry that is switched off, as in `{ search: enabled ? tool : undefined }`, is no tool.
        if (typeof key === "string" && ref.kind === "absent") return [];
        const drafts = read(ref, key);
        if (!drafts) cause ??= notUnderstood(ref);
        return drafts;
      };
      return m.under(when, () => this.forms(ref.value, readEntry, (limit) => (gap ??= limit ?? cause))) ?? [];
    });
    return { tools, gap, at: list.at };
  }

  define(build: () => ToolDraft | undefined, server?: Ref, options?: Pick<ToolSet, "lastWins">): void {
    if (!this.m.frame.own) return;
    const way = this.way();
    const tools = this.forms(way.call, build, () => undefined);
    this.note(tools, way, server ? Standing.sent : Standing.defined);
    if (server && tools.length > 0) this.register(server.identity, tools, way, options);
  }

  defineByShape(build: () => ToolDraft | undefined, way: Way): void {
    this.note(
      this.forms(way.call, build, () => undefined),
      way,
      Standing.shaped,
    );
  }

  private register(server: object, tools: readonly Tool[], way: Way, options?: Pick<ToolSet, "lastWins">): void {
    const { m, survey } = this;
    let root = m.frame;
    while (root.caller) root = root.caller;
    const byRun = this.registries.get(server) ?? new Map<Frame, { tools: Tool[]; index: number }>();
    const registry = byRun.get(root) ?? { tools: [], index: survey.servers.length };
    this.registries.set(server, byRun.set(root, registry));
    registry.tools.push(...tools);
    const before: SeenServer | undefined = survey.servers[registry.index];
    const path = m.conditions.or(before?.path ?? way.path, way.path);
    survey.servers[registry.index] = { ...way, path, set: { tools: registry.tools, ...options } };
  }

  serve(build: () => ToolSet | undefined): void {
    const { m } = this;
    if (!m.frame.own) return;
    const way = this.way();
    for (const { result: set, when } of this.read(LIMITS.toolForms, build)) {
      if (!set) continue;
      this.survey.servers.push({ ...way, path: when, set });
      this.note(set.tools, way, Standing.sent);
    }
  }

  model(id: Ref, platforms: readonly Platform[]): ModelUse {
    return modelUse(this.m, this.models, id, platforms, this.targetModel);
  }

  versions(packageName: string, { importer }: SymbolRef): Versions {
    return this.m.project.versionsOf(packageName, importer);
  }

  dependsOn(packageName: string, { trail }: Site): boolean {
    return this.m.project.versionsOf(packageName, trail.source.path).atLeast("0.0.0") === true;
  }

  glance<T>(read: () => T): T {
    return inOneWorld(this.m, read);
  }

  invoke(callback: Ref, args: readonly Value[] = []): Ref {
    const { m } = this;
    const place = callback.value;
    const run = (): Value =>
      each(m, callback.value, (callee) => {
        if (callee.term.kind !== "function") return callBack(m, callee, args, { args, place });
        const unknownArgument = anyArgument(undefined, callee.term.scope);
        if (m.frame.own && !m.called.has(callee.term.node)) m.called.set(callee.term.node, 0);
        return invoke(m, callee as Value<FunctionTerm>, {
          self: callee.term.holder,
          args,
          place: undefined,
          unknownArgument,
        });
      });
    return refTo(
      m,
      m.elsewhere(m.path, m.frame, () => inFull(m, true, () => m.demand(run))),
      callback.at,
    );
  }

  /** A handler is judged in the file that it is written in. */
  handler(callback: Ref, index = 0): HandlerUse | undefined {
    const { m } = this;
    const term = termOf(callback);
    if (term.kind !== "function" || term.scope.source !== m.source) return undefined;
    if (!this.handlers.has(term)) {
      const place = term.scope.at(term.node);
      const args = Array.from({ length: index + 1 }, () => input("is passed by the model", place));
      const given = args[index]!.term;
      given.uses = [];
      const run = (): HandlerUse | undefined => {
        const unknownArgument = anyArgument(undefined, term.scope);
        const call = { self: term.holder, args, place: undefined, unknownArgument };
        // Of a handler that goes deep into the application, the start is enough.
        const result = withinSteps(m, LIMITS.handlerSteps, () => invoke(m, valueAt(term, place), call), true);
        return handlerUse(m, given, result ?? dropped(place));
      };
      const path = m.conditions.and(m.path, m.undecided());
      this.handlers.set(
        term,
        m.elsewhere(path, new Frame(undefined, [], false), () =>
          inFull(m, false, () =>
            m.bounded(
              place,
              () => m.demand(run, false),
              () => undefined,
            ),
          ),
        ),
      );
    }
    return this.handlers.get(term);
  }

  later(task: () => void): void {
    const { m } = this;
    const { call } = this.current;
    const { wrappers, own } = m.frame;
    if (!own) return;
    const run = (): void => {
      m.frame = new Frame(undefined, wrappers, true);
      this.current = { call };
      task();
    };
    m.tasks.push({ place: call, path: m.path, run });
  }

  ref(value: Value, parent?: Site): Ref {
    return refTo(this.m, value, parent);
  }
}
