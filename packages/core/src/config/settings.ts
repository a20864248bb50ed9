import type { CustomModel } from "../models/types.ts";
import type { Options } from "../rules/rule.ts";

export type Severity = "error" | "warn";
export type Preset = "recommended" | "strict";

/** What one file is linted with, once the preset, the configuration and the host's own flags are merged. */
export interface Settings {
  /** The rules that are on, by id without the `tool-use/` prefix. Options are laid over the rule's defaults. */
  readonly rules: ReadonlyMap<string, { readonly severity: Severity; readonly options?: Options }>;
  readonly targetModel?: string;
  readonly models?: Readonly<Record<string, CustomModel>>;
}
