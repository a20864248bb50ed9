import { skeletonOf } from "../evaluator/syntax/skeleton.ts";
import { HOPS_FROM_MAKER, type Signs } from "../modules/text-test/signs.ts";
import type { Adapter } from "./adapter.ts";
import { adapters } from "./index.ts";

/** The last names of the library types whose values take calls. Other types describe plain data. */
export const INSTANCE_TYPE =
  /^(|(Base)?Anthropic(Bedrock\w*|Vertex|Foundry|Aws)?|\w*(Client|Server|Provider)|FastMCP|Chat(Anthropic|Bedrock\w*)|BedrockRuntime)$/;

/** The last names of the types that the adapters' `typed` read. */
const TOOL_TYPE = /Tool(Set|Union|Specification)?$/;

const adaptersByModule = new Map<string, readonly Adapter[]>();

export function adaptersOf(module: string): readonly Adapter[] {
  let found = adaptersByModule.get(module);
  if (!found) adaptersByModule.set(module, (found = adapters.filter(({ modules }) => modules.test(module))));
  return found;
}

const isLibrary = (specifier: string): boolean => adaptersOf(specifier).some(({ sinks, makers }) => sinks ?? makers);

function hopsFrom(specifier: string, name = "default", isType = false): number {
  if (!isLibrary(specifier)) return Infinity;
  const isAny = name === "default";
  const isAmong = (kind: "sinks" | "makers"): boolean =>
    !isType && adaptersOf(specifier).some(({ [kind]: names }) => names && (isAny || names.test(name)));
  if (isAmong("sinks")) return 0;
  return isAny || isAmong("makers") || INSTANCE_TYPE.test(name) || TOOL_TYPE.test(name) ? HOPS_FROM_MAKER : Infinity;
}

/** What the text test looks for. */
export const signs: Signs = {
  words: adapters.flatMap(({ words = [] }) => words),
  makerWords: adapters.flatMap(({ makerWords = [] }) => makerWords),
  faintWords: adapters.flatMap(({ faintWords = [] }) => faintWords),
  dataWords: adapters.flatMap(({ dataWords = [] }) => dataWords),
  isLibrary,
  hopsFrom,
  skeletonOf,
};
