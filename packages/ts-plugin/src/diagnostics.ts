import { type Problem, type Related, RULE_PREFIX } from "@tool-use/core";
import type ts from "typescript";
import { codeOf } from "./codes.ts";
import { type Context, sourceFileOf, spanOf } from "./context.ts";
import type { Features } from "./proxy.ts";

export function diagnosticFeatures(context: Context): Features {
  const { typescript, editor } = context;
  const { Error, Warning, Message } = typescript.DiagnosticCategory;

  function relatedOf({ path, range, message }: Related, code: number): ts.DiagnosticRelatedInformation {
    // tsserver needs only the name and the lines of a file that is outside the program, such as the configuration.
    const file = sourceFileOf(context, path) ?? { fileName: path, text: editor().textOf(path) };
    return { file: file as ts.SourceFile, ...spanOf(range), messageText: message, category: Message, code };
  }

  function diagnosticOf({ ruleId, severity, message, range, related }: Problem, file: ts.SourceFile): ts.Diagnostic {
    const code = codeOf(ruleId);
    return {
      file,
      ...spanOf(range),
      source: "tool-use",
      code,
      category: severity === "error" ? Error : Warning,
      messageText: ruleId ? `${message} (${RULE_PREFIX}${ruleId})` : message,
      relatedInformation: related.length > 0 ? related.map((item) => relatedOf(item, code)) : undefined,
    };
  }

  return {
    getSemanticDiagnostics(own, fileName) {
      const diagnostics = own();
      const file = context.showsFindings() && sourceFileOf(context, fileName);
      if (!file) return diagnostics;
      const problems = editor().problems(fileName);
      return [...diagnostics, ...problems.map((problem) => diagnosticOf(problem, file))];
    },
  };
}
