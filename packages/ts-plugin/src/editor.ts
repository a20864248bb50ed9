import { createEditor, type Editor } from "@tool-use/core";
import type ts from "typescript";

const editors = new WeakMap<ts.server.ProjectService, Editor>();
/** An open file keeps its snapshot until it changes, and joining a snapshot's lines takes time. */
const texts = new WeakMap<ts.IScriptSnapshot, string>();

/** One for all of a server's projects, made when the first question comes. */
export function editorFor(projectService: ts.server.ProjectService): Editor {
  let editor = editors.get(projectService);
  if (!editor) {
    editor = createEditor({
      openFiles: () => openScripts(projectService).map((script) => [script.fileName, textOf(script.getSnapshot())]),
      // Any one project's call makes the editor ask again about every open file.
      onDiskChange: () => openScripts(projectService)[0]?.containingProjects[0]?.refreshDiagnostics(),
    });
    editors.set(projectService, editor);
  }
  return editor;
}

function openScripts(projectService: ts.server.ProjectService): ts.server.ScriptInfo[] {
  return [...projectService.openFiles.keys()].flatMap((path) => projectService.getScriptInfoForPath(path) ?? []);
}

function textOf(snapshot: ts.IScriptSnapshot): string {
  const text = texts.get(snapshot) ?? snapshot.getText(0, snapshot.getLength());
  texts.set(snapshot, text);
  return text;
}
