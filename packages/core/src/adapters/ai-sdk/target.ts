import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Versions } from "../../modules/project-types.ts";
import type { ModelUse } from "../../records/request.ts";
import type { Context } from "../adapter.ts";
import { anthropicAt, derivedModel, namesClaude, unknownModel } from "../frameworks/models.ts";
import { firstOf, isNullish, isText, valueAt, writtenIn } from "../frameworks/values.ts";
import { ANY_VERSION } from "../frameworks/versions.ts";
import { ANTHROPIC, GATEWAY, type Provider, providerOf, versionsOf } from "./providers.ts";

/** Where a call's `model` sends it. */
export interface Target {
  readonly model: ModelUse;
  /** Left out unless the call is known to reach Claude as it is written. */
  readonly provider?: Provider;
  readonly versions: Versions;
  /** The `providerOptions` that middleware puts under the call's own. */
  readonly defaults?: readonly Ref[];
}

/** A model's id: a value, or the part of it that follows a registry's prefix. */
interface Id {
  readonly ref: Ref;
  readonly part?: string;
}

const MODEL_METHODS = new Set(["languageModel", "chat", "messages", "chatModel", "responses", "completion"]);
const HARMLESS_MIDDLEWARE =
  /^(extractReasoning|extractJson|simulateStreaming|defaultInstructions|devTools)Middleware\(\)$/;
/** Packages that serve other makers' models, unless an id says otherwise. */
const OTHER_MAKERS =
  /^@ai-sdk\/(?!anthropic|amazon-bedrock|gateway|google-vertex\/anthropic|openai-compatible|provider)/;
/** Far more than real code stacks, and an end to providers that hold one another. */
const MOST_LAYERS = 8;

const unknownTarget = (ref: Ref): Target => ({ model: unknownModel(ref), versions: ANY_VERSION });

function argumentOf(ref: Ref, factory: RegExp): Ref | undefined {
  const { symbol } = ref;
  return symbol?.module === "ai" && factory.test(symbol.path) ? symbol.args?.[0] : undefined;
}

function through(middleware: Ref, target: Target | undefined): Target | undefined {
  if (!target) return undefined;
  const layers = middleware.kind === "array" && !middleware.gap ? middleware.items() : [middleware];
  const defaults = [...(target.defaults ?? [])];
  for (const layer of layers) {
    const settings = argumentOf(layer, /^defaultSettingsMiddleware\(\)$/)?.get("settings");
    const isHarmless = settings
      ? settings.get("tools").kind === "absent"
      : HARMLESS_MIDDLEWARE.test(layer.symbol?.path ?? "") ||
        (layer.kind === "object" && layer.get("transformParams").kind === "absent");
    if (!isHarmless) return { model: target.model, versions: ANY_VERSION };
    if (settings) defaults.unshift(firstOf(settings, "providerOptions", "providerMetadata"));
  }
  return { ...target, defaults };
}

function served(provider: Provider, id: Id, symbol: SymbolRef | undefined, context: Context): Target | undefined {
  const { ref, part } = id;
  const isClaude = part === undefined ? namesClaude(ref, context) : context.models.isClaude(part);
  if (isClaude === false) return undefined;
  const options = provider === ANTHROPIC ? symbol?.argsOf(/^createAnthropic\(\)$/)?.[0] : undefined;
  const { platforms, servesOthers } = options
    ? anthropicAt(valueAt(options, "baseURL"), valueAt(options, "fetch"))
    : { platforms: [provider.platform], servesOthers: provider.protocol !== "messages" };
  const model = part === undefined ? context.model(ref, platforms) : derivedModel(part, ref, platforms, context);
  if (!isClaude && servesOthers) return { model, versions: ANY_VERSION };
  return { model, provider, versions: symbol ? versionsOf(provider, symbol, context) : ANY_VERSION };
}

function fromRegistry(registry: Ref, providers: Ref, id: Id, context: Context, depth: number): Target | undefined {
  const options = registry.symbol?.args?.[1];
  const separator = (options && writtenIn(options, "separator")?.string) ?? ":";
  const [name = "", ...rest] = (id.part ?? id.ref.string)?.split(separator) ?? [];
  if (rest.length === 0) return unknownTarget(id.ref);
  const target = fromProvider(providers.get(name), { ref: id.ref, part: rest.join(separator) }, context, depth + 1);
  const middleware = options && writtenIn(options, "languageModelMiddleware");
  return middleware ? through(middleware, target) : target;
}

function fromProvider(ref: Ref, id: Id, context: Context, depth: number): Target | undefined {
  const { symbol } = ref;
  if (!symbol || depth > MOST_LAYERS) return unknownTarget(id.ref);
  const provider = providerOf(symbol);
  if (provider) return served(provider, id, symbol, context);

  const name = id.part ?? id.ref.string;
  const custom = argumentOf(ref, /^(experimental_)?customProvider\(\)$/);
  if (custom) {
    const models = custom.get("languageModels");
    const model = name === undefined ? context.ref(context.make.row(models, id.ref), id.ref.at) : valueAt(models, name);
    return isNullish(model)
      ? fromProvider(custom.get("fallbackProvider"), id, context, depth + 1)
      : targetOf(model, context, depth + 1);
  }
  const providers = argumentOf(ref, /^(experimental_)?createProviderRegistry\(\)$/);
  if (providers) return fromRegistry(ref, providers, id, context, depth);
  const wrapped = argumentOf(ref, /^wrapProvider\(\)$/);
  if (wrapped) {
    return through(
      wrapped.get("languageModelMiddleware"),
      fromProvider(wrapped.get("provider"), id, context, depth + 1),
    );
  }

  if (name !== undefined && context.models.isClaude(name)) return unknownTarget(id.ref);
  const isOtherMaker =
    name === undefined ? OTHER_MAKERS.test(symbol.module) : /^@ai-sdk\/|ai-(sdk-)?provider/.test(symbol.module);
  return isOtherMaker ? undefined : unknownTarget(id.ref);
}

/** `undefined` for a model that is known to be another maker's, or a mock. */
export function targetOf(model: Ref, context: Context, depth = 0): Target | undefined {
  if (isText(model)) {
    // Without a maker's prefix the id is meant for a default provider that is set elsewhere.
    if (model.string?.includes("/") === false) return unknownTarget(model);
    return served(GATEWAY, { ref: model }, undefined, context);
  }
  const wrapped = argumentOf(model, /^(experimental_)?wrapLanguageModel\(\)$/);
  if (wrapped && depth <= MOST_LAYERS) {
    return through(wrapped.get("middleware"), targetOf(wrapped.get("model"), context, depth + 1));
  }
  if (model.symbol?.module === "ai/test") return undefined;
  const id = model.symbol?.args?.[0];
  const callee = model.symbol?.parent;
  if (!id || !callee || id.kind === "object" || id.symbol?.args) {
    return OTHER_MAKERS.test(model.symbol?.module ?? "") && id ? undefined : unknownTarget(model);
  }
  const owner = MODEL_METHODS.has(callee.symbol?.step ?? "") ? callee.symbol?.parent : callee;
  return fromProvider(owner ?? callee, { ref: id }, context, depth);
}
