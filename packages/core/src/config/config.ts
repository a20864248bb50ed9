import type { CustomModel } from "../models/types.ts";
import type { Range } from "../modules/source.ts";
import { rules } from "../rules/index.ts";
import type { Options } from "../rules/rule.ts";
import { type Level, presets, RULE_PREFIX } from "./presets.ts";
import type { Preset, Settings, Severity } from "./settings.ts";

export const CONFIG_FILE_NAME = "tool-use.config.json";

/** In the order of ESLint's numbers for them. */
export const LEVELS = ["off", "warn", "error"] as const;

type WrittenLevel = Level | 0 | 1 | 2;

/** The content of a valid configuration file. */
export interface Config {
  readonly preset?: Preset;
  readonly rules?: Readonly<Record<string, WrittenLevel | readonly [WrittenLevel, Options?]>>;
  readonly ignores?: readonly string[];
  readonly targetModel?: string;
  readonly models?: Readonly<Record<string, CustomModel>>;
}

export interface ConfigError {
  /** The configuration file. */
  readonly path: string;
  /** The dotted path of the offending key. */
  readonly key?: string;
  /** Names the file, the line and the key. */
  readonly message: string;
  readonly range?: Range;
  readonly line?: number;
}

/** What a host lays over the configuration. */
export interface Overrides {
  readonly preset?: Preset;
  readonly targetModel?: string;
  /** Replaces the set of rules that run. Their options are laid over those of the configuration. */
  readonly rules?: Settings["rules"];
}

export function settingsOf(config: Config, overrides: Overrides = {}): Settings {
  const preset = presets[overrides.preset ?? config.preset ?? "recommended"];
  const enabled = new Map<string, { severity: Severity; options?: Options }>();
  for (const { id, tier } of rules) {
    const written = config.rules?.[id] ?? config.rules?.[RULE_PREFIX + id] ?? preset[tier];
    const [level, configured] = typeof written === "object" ? written : [written];
    const given = overrides.rules?.get(id);
    const ownSeverity = typeof level === "number" ? LEVELS[level] : level;
    const severity = overrides.rules ? (given?.severity ?? "off") : ownSeverity;
    if (severity === "off") continue;
    const options = (configured ?? given?.options) && { ...configured, ...given?.options };
    enabled.set(id, options ? { severity, options } : { severity });
  }
  return { rules: enabled, targetModel: overrides.targetModel ?? config.targetModel, models: config.models };
}
