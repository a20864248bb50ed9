import { unreadable } from "../disk.ts";
import { kindOf } from "../file-kinds.ts";
import { MAX_FILE_SIZE, tooDeep, tooLarge } from "../limits.ts";
import type { Source, SourceFailure } from "../source.ts";
import { parseJson } from "./json.ts";
import { parseComponent, parseScript } from "./script.ts";
import { parseYaml } from "./yaml.ts";

const PARSERS = { script: parseScript, component: parseComponent, json: parseJson, yaml: parseYaml };

/** Never throws. A file of no known kind, such as a command with no extension, is read as a script. */
export function parse(path: string, text: string): Source | SourceFailure {
  if (text.length > MAX_FILE_SIZE) return tooLarge(path);
  let result: Source | SourceFailure;
  try {
    result = PARSERS[kindOf(path) ?? "script"](path, text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return tooDeep(path);
  }
  return "failure" in result && text.includes("\0") ? unreadable(path, "it is binary") : result;
}
