import { join, relative } from "node:path";
import { signs } from "../../packages/core/src/adapters/signs.ts";
import { createNodeHost } from "../../packages/core/src/modules/node-host.ts";
import { createProject } from "../../packages/core/src/modules/project.ts";
import { folderWith } from "./folder.ts";

export const TELLING = "export const tool = { input_schema: {} };";

/** A project over real files, which notes what it reads. An object is written as JSON. */
export function openProject(files: Record<string, string | object>, buffers?: Map<string, string>) {
  const texts = Object.entries(files).map(([file, content]) => [
    file,
    typeof content === "string" ? content : JSON.stringify(content, null, 2),
  ]);
  const root = folderWith(Object.fromEntries(texts));
  const at = (file: string) => join(root, file);
  const host = createNodeHost(buffers && ((path) => buffers.get(relative(root, path))));
  const reads: string[] = [];
  const read: typeof host.read = (path) => (reads.push(relative(root, path)), host.read(path));
  const project = createProject({ ...host, read }, signs);

  /** A file's relative path, `package <specifier>` or `missing`. */
  function resolve(specifier: string, importer = "main.ts") {
    const found = project.resolve(specifier, at(importer));
    if (found.kind === "file") return relative(root, found.path).replaceAll("\\", "/");
    return found.kind === "package" ? `package ${found.specifier}` : found.kind;
  }

  return { root, at, host, project, reads, resolve, reaches: (file: string) => project.reaches(at(file)) };
}
