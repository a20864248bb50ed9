import type { Severity } from "../config/settings.ts";
import type { Finding, Related } from "../findings/finding.ts";
import type { LintResult } from "../linter.ts";
import type { Range } from "../modules/source.ts";
import { noticesOf } from "../notices.ts";

/** What an editor underlines: a finding, a bad configuration, or code that was not checked. */
export interface Problem {
  /** Set for a finding. */
  readonly ruleId?: string;
  readonly severity: Severity;
  readonly message: string;
  readonly range: Range;
  readonly related: readonly Related[];
  /** Whether fix-all repairs it. */
  readonly isFixable?: boolean;
}

export function problemOf({ ruleId, severity, message, range, related, fix }: Finding): Problem {
  return { ruleId, severity, message, range, related, isFixable: fix !== undefined };
}

/** A file that doesn't parse has none: its syntax is the editor's to judge, and any finding would be a guess. */
export function problemsOf(result: LintResult): Problem[] {
  const notices = [...noticesOf(result)].map(([message, range]): Problem => {
    return { severity: "warn", message, range, related: [] };
  });
  return [...configProblemsOf(result), ...notices, ...result.findings.map(problemOf)];
}

function configProblemsOf({ path, configError, analysis }: LintResult): Problem[] {
  if (!configError) return [];
  const { message, range = [0, 0] } = configError;
  if (configError.path === path) return [{ severity: "error", message, range, related: [] }];
  const related = [{ path: configError.path, range, message: "The mistake is here." }];
  return analysis ? [{ severity: "error", message, range: [0, 0], related }] : [];
}
