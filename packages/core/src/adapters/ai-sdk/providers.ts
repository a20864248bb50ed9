import type { SymbolRef } from "../../evaluator/ref-types.ts";
import type { Platform } from "../../models/types.ts";
import type { Versions } from "../../modules/project-types.ts";
import type { Context } from "../adapter.ts";

/** A provider package that can reach Claude. */
export interface Provider {
  readonly packageName: string;
  /** What it sends: a Messages request, a Converse request, or the call as it is. */
  readonly protocol: "messages" | "converse" | "gateway";
  readonly platform: Platform;
  /** Its keys in `providerOptions`; the first that has a setting wins. */
  readonly optionKeys: readonly string[];
  /** For a package built on `@ai-sdk/anthropic`: its first version that pins each of that package's versions. */
  readonly pins?: Readonly<Record<string, string>>;
}

export const ANTHROPIC: Provider = {
  packageName: "@ai-sdk/anthropic",
  protocol: "messages",
  platform: "anthropic",
  optionKeys: ["anthropic"],
};

export const GATEWAY: Provider = {
  packageName: "ai",
  protocol: "gateway",
  platform: "gateway",
  optionKeys: ["anthropic"],
};

const CONVERSE: Provider = {
  packageName: "@ai-sdk/amazon-bedrock",
  protocol: "converse",
  platform: "bedrock",
  optionKeys: ["amazonBedrock", "bedrock"],
};

// A version that no release pins yet stands as the patch after the newest.
const BEDROCK_ANTHROPIC: Provider = {
  packageName: "@ai-sdk/amazon-bedrock",
  protocol: "messages",
  platform: "bedrock",
  optionKeys: ["bedrock", "anthropic"],
  pins: {
    ...{ "2.0.0": "3.0.0", "2.0.89": "3.0.109", "2.0.103": "3.0.133", "2.0.107": "3.0.137", "2.0.114": "3.0.144" },
    ...{ "3.0.0": "4.0.0", "3.0.93": "4.0.129", "3.0.120": "4.0.180", "3.0.125": "4.0.186" },
    ...{ "3.0.131": "4.0.187", "3.0.141": "4.0.187" },
    ...{ "4.0.0": "5.0.0", "4.0.8": "5.0.11", "4.0.60": "5.0.91", "4.0.67": "5.0.99", "4.0.80": "5.0.116" },
    ...{ "4.0.100": "5.0.136", "4.0.113": "5.0.152", "4.0.127": "5.0.153" },
  },
};

const VERTEX_ANTHROPIC: Provider = {
  packageName: "@ai-sdk/google-vertex",
  protocol: "messages",
  platform: "vertex",
  optionKeys: ["googleVertex", "vertex", "anthropic"],
  pins: {
    ...{ "2.0.0": "3.0.0", "2.0.89": "3.0.156", "2.0.103": "3.0.175", "2.0.107": "3.0.179", "2.0.114": "3.0.188" },
    ...{ "3.0.0": "4.0.0", "3.0.93": "4.0.156", "3.0.120": "4.0.203", "3.0.125": "4.0.208" },
    ...{ "3.0.131": "4.0.209", "3.0.141": "4.0.209" },
    ...{ "4.0.0": "5.0.0", "4.0.8": "5.0.11", "4.0.60": "5.0.90", "4.0.67": "5.0.97", "4.0.80": "5.0.112" },
    ...{ "4.0.100": "5.0.135", "4.0.113": "5.0.151", "4.0.127": "5.0.156" },
  },
};

const BY_MODULE = new Map([
  ["@ai-sdk/anthropic", ANTHROPIC],
  ["@ai-sdk/amazon-bedrock", CONVERSE],
  ["@ai-sdk/amazon-bedrock/anthropic", BEDROCK_ANTHROPIC],
  ["@ai-sdk/google-vertex/anthropic", VERTEX_ANTHROPIC],
  ["@ai-sdk/google-vertex/anthropic/edge", VERTEX_ANTHROPIC],
  ["@ai-sdk/gateway", GATEWAY],
  ["@openrouter/ai-sdk-provider", GATEWAY],
]);

export function providerOf({ module, path }: SymbolRef): Provider | undefined {
  return module === "ai" && /^(gateway|createGateway)\b/.test(path) ? GATEWAY : BY_MODULE.get(module);
}

/** The versions of the package whose code makes the request. */
export function versionsOf({ packageName, pins }: Provider, symbol: SymbolRef, context: Context): Versions {
  const own = context.versions(packageName, symbol);
  if (!pins) return own;
  const ownAtLeast = (version: string | undefined): boolean | undefined => (version ? own.atLeast(version) : undefined);
  return {
    atLeast(version) {
      if (Object.hasOwn(pins, version)) return ownAtLeast(pins[version]);
      const major = Number.parseInt(version);
      if (ownAtLeast(pins[`${major + 1}.0.0`])) return true;
      return ownAtLeast(pins[`${major}.0.0`]) === false ? false : undefined;
    },
  };
}
