import type { Severity } from "../config/settings.ts";
import type { Range } from "../modules/source.ts";

export interface TextEdit {
  readonly range: Range;
  readonly text: string;
}

/** Edits to the linted file, in order and not overlapping. */
export interface Change {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

/** A place that explains a finding: a value that it involves, or a step of the way from where one is written. */
export interface Related {
  readonly path: string;
  readonly range: Range;
  readonly message: string;
}

export interface Finding {
  /** Without the `tool-use/` prefix. */
  readonly ruleId: string;
  readonly messageId: string;
  readonly severity: Severity;
  readonly message: string;
  readonly range: Range;
  readonly related: readonly Related[];
  readonly fix?: Change;
  readonly suggestions: readonly Change[];
}

export const insertAt = (offset: number, text: string): TextEdit => ({ range: [offset, offset], text });
