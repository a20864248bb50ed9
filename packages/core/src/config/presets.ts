import type { Tier } from "../rules/rule.ts";
import type { Preset, Severity } from "./settings.ts";

export type Level = Severity | "off";

/** What hosts put before a rule's id. */
export const RULE_PREFIX = "tool-use/";

export const presets: Readonly<Record<Preset, Readonly<Record<Tier, Level>>>> = {
  recommended: { fault: "error", risk: "warn", advice: "off" },
  strict: { fault: "error", risk: "error", advice: "warn" },
};
