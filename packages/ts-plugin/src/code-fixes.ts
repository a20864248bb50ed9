import { type Action, FIX_ALL_TITLE, type TextEdit } from "@tool-use/core";
import type ts from "typescript";
import { codeOf, CODES } from "./codes.ts";
import { type Context, spanOf } from "./context.ts";
import type { Features } from "./proxy.ts";

const FIX_ALL_ID = "tool-use/fix-all";

export function codeFixFeatures({ editor, showsFindings }: Context): Features {
  /** Editors offer `fixId` only where one code occurs twice, so fixes of different rules need an action of their own. */
  function fixAllActions(fileName: string, actions: readonly Action[]): ts.CodeFixAction[] {
    const fix = actions.find(({ kind }) => kind === "fix");
    const problems = fix ? editor().problems(fileName) : [];
    const isAlone = problems.filter(({ ruleId }) => ruleId === fix?.problem.ruleId).length === 1;
    if (!isAlone || problems.filter(({ isFixable }) => isFixable).length < 2) return [];
    return [
      { fixName: FIX_ALL_ID, description: FIX_ALL_TITLE, changes: changesOf(fileName, editor().fixAll(fileName)) },
    ];
  }

  return {
    getCodeFixesAtPosition(own, fileName, start, end, errorCodes) {
      if (!showsFindings() || !errorCodes.some((code) => CODES.includes(code))) return own();
      const actions = editor()
        .actions(fileName, [start, end])
        .filter(({ problem }) => errorCodes.includes(codeOf(problem.ruleId)));
      const fixes = actions.map(({ kind, title, edits }) => ({
        fixName: `tool-use/${kind}`,
        description: title,
        changes: changesOf(fileName, edits),
        ...(kind === "fix" && { fixId: FIX_ALL_ID, fixAllDescription: FIX_ALL_TITLE }),
      }));
      return [...own(), ...fixes, ...fixAllActions(fileName, actions)];
    },
    getCombinedCodeFix(own, { fileName }, fixId) {
      return fixId === FIX_ALL_ID ? { changes: changesOf(fileName, editor().fixAll(fileName)) } : own();
    },
  };
}

function changesOf(fileName: string, edits: readonly TextEdit[]): ts.FileTextChanges[] {
  return [{ fileName, textChanges: edits.map(({ range, text }) => ({ span: spanOf(range), newText: text })) }];
}
