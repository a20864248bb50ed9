import { NEVER } from "../evaluator/conditions.ts";
import { runFile } from "../evaluator/entries.ts";
import { Frame } from "../evaluator/frames.ts";
import { LIMITS } from "../evaluator/limits.ts";
import { Machine, type Observer } from "../evaluator/machine.ts";
import type { Opaque } from "../evaluator/opaque.ts";
import { inFull, noteItem, noteProgress } from "../evaluator/patience.ts";
import type { Ref } from "../evaluator/ref-types.ts";
import { refTo } from "../evaluator/ref.ts";
import { type ObjectTerm, primitive, type Term, type Value } from "../evaluator/values.ts";
import type { ModelTable } from "../models/types.ts";
import type { Project } from "../modules/project-types.ts";
import type { Place, Source } from "../modules/source.ts";
import { isTestFile } from "../modules/test-files.ts";
import type { Adapter, Call, ToolDraft } from "./adapter.ts";
import { adapters } from "./index.ts";
import { OtherMakers } from "./other-makers.ts";
import { Recorder } from "./recorder.ts";
import { adaptersOf, INSTANCE_TYPE } from "./signs.ts";
import { withoutSuperseded } from "./superseded.ts";
import type { Survey, Way } from "./survey.ts";
import { noteReplies } from "./usage/reply.ts";

function first<T>(candidates: readonly Adapter[], ask: (adapter: Adapter) => T | undefined): T | undefined {
  for (const adapter of candidates) {
    const answer = ask(adapter);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

const isEmptyString = (value: Value | undefined): boolean =>
  value?.term.kind === "primitive" && value.term.value === "";

/** Shows the adapters what the evaluator meets. */
class AdapterObserver implements Observer {
  readonly machine: Machine;
  readonly recorder: Recorder;
  private readonly otherMakers = new OtherMakers();
  private readonly shapes: { readonly value: Value<ObjectTerm>; readonly way: Way }[] = [];
  private readonly typedTerms = new Set<Term>();

  constructor(project: Project, source: Source, models: ModelTable, targetModel: string | undefined) {
    this.machine = new Machine(project, source, this);
    this.recorder = new Recorder(this.machine, models, targetModel);
  }

  knows(module: string): boolean {
    return adaptersOf(module).some(({ transport }) => !transport);
  }

  knowsInstance({ library, path }: Opaque): boolean {
    return this.knows(library!.module) && INSTANCE_TYPE.test(path.slice(path.lastIndexOf(".") + 1));
  }

  private at<T>(call: Place, result: Opaque | undefined, run: () => T): T {
    const { machine: m, recorder } = this;
    const { current } = recorder;
    const { world } = m;
    recorder.current = { call, result };
    m.world = undefined;
    try {
      return run();
    } finally {
      recorder.current = current;
      m.world = world;
    }
  }

  call(callee: Value<Opaque>, result: Value<Opaque>): Value | undefined {
    const { machine: m, recorder } = this;
    const { library, path } = callee.term;
    const at = { trail: result };
    const args = result.term.args!.map((arg) => refTo(m, arg, at));
    const arg = (index: number): Ref => args[index] ?? refTo(m, primitive(undefined, result), at);
    const call: Call = { path, callee: refTo(m, callee), at, result: refTo(m, result), args, arg };
    if (library) this.otherMakers.noteCall(library.module, result.term.args!);

    return this.at(result, result.term, () => {
      const own = library ? adaptersOf(library.module) : [];
      if (own.length > 0) {
        const withSymbol = { ...call, symbol: call.callee.symbol! };
        const ask = (): Value | undefined => first(own, (adapter) => adapter.call?.(withSymbol, recorder));
        const isKnown = this.knows(library!.module);
        if (isKnown) noteProgress(m, LIMITS.patiencePerCall);
        const replaced = isKnown ? inFull(m, true, ask) : ask();
        return replaced ?? (result.term.uses && result);
      }
      const { tools, requests } = recorder.survey;
      const seen = tools.length + requests.length;
      const unknown = { ...call, path: library ? `?.${path}` : path };
      const replaced = first(adapters, (adapter) => adapter.unknownCall?.(unknown, recorder));
      return replaced ?? (tools.length + requests.length > seen ? result : undefined);
    });
  }

  member(owner: Value<Opaque>, key: string): Value | undefined {
    const candidates = adaptersOf(owner.term.library!.module);
    return first(candidates, (adapter) => adapter.member?.(refTo(this.machine, owner), key, this.recorder));
  }

  isInstance(value: Value, type: Value<Opaque>): boolean | undefined {
    const { machine: m, recorder } = this;
    const symbol = refTo(m, type).symbol!;
    return first(adaptersOf(symbol.module), (adapter) => adapter.isInstance?.(refTo(m, value), symbol, recorder));
  }

  object(value: Value<ObjectTerm>): void {
    const { frame, path } = this.machine;
    const { slots } = value.term;
    this.otherMakers.noteObject(value.term);
    // A blank form, or a base class's defaults, is filled in before it is sent.
    const isBlank = isEmptyString(slots.get("name")) && isEmptyString(slots.get("description"));
    const mayBeTool = (slots.has("name") && slots.size > 1 && !isBlank) || slots.has("toolSpec");
    noteItem(this.machine, value);
    if (mayBeTool && frame.own && value.source.language === "script") {
      this.shapes.push({ value, way: { call: value, wrappers: frame.wrappers, path } });
    }
  }

  typed(type: Value<Opaque>, value: Value): void {
    const { machine: m, recorder } = this;
    const candidates = adaptersOf(type.term.library!.module);
    if (candidates.length === 0 || this.typedTerms.has(value.term)) return;
    this.typedTerms.add(value.term);
    const symbol = refTo(m, type).symbol!;
    this.at(value, undefined, () =>
      candidates.forEach((adapter) => adapter.typed?.(symbol, refTo(m, value), recorder)),
    );
  }

  document(value: Value): void {
    const root = refTo(this.machine, value);
    this.at(value, undefined, () => adapters.forEach((adapter) => adapter.document?.(root, this.recorder)));
  }

  /** Objects are judged by shape last, as the file leaves them, and only if nothing else has taken them. */
  readShapes(): void {
    const { machine: m, recorder } = this;
    // In a test, an object that is not sent is an input or an expected value.
    if (isTestFile(m.source.path, m.source.text)) return;
    const taken = new Set(recorder.survey.tools.map(({ tool }) => (tool.at.trail as Value).term));
    const tells = new Map<Source, boolean>();
    for (const { value, way } of this.shapes.splice(0)) {
      if (taken.has(value.term) || this.otherMakers.has(value.term)) continue;
      // What the text test would never let through is not found with it switched off either.
      if (!tells.has(value.source)) tells.set(value.source, m.project.tells(value.source.text));
      if (!tells.get(value.source)) continue;
      const intact = m.unmetered(() => m.conditions.and(way.path, m.intact));
      const path = intact === NEVER ? way.path : intact;
      const read = (): ToolDraft | undefined =>
        first(adapters, (adapter) => adapter.shape?.(refTo(m, value), recorder));
      m.elsewhere(path, new Frame(undefined, [], false), () => recorder.defineByShape(read, { ...way, path }));
    }
  }
}

/** Evaluates one file, and gives the tools, requests and servers that the adapters found in it. */
export function surveyFile(project: Project, source: Source, models: ModelTable, targetModel?: string): Survey {
  const observer = new AdapterObserver(project, source, models, targetModel);
  runFile(observer.machine);
  observer.machine.insisting = true;
  observer.readShapes();
  const { survey } = observer.recorder;
  observer.machine.bounded(
    { source, node: source.program },
    () => noteReplies(survey),
    () => undefined,
  );
  return { ...survey, tools: withoutSuperseded(survey.tools) };
}
