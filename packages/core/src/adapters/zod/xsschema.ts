import type { SymbolRef } from "../../evaluator/ref-types.ts";
import type { Context } from "../adapter.ts";
import { answers } from "../frameworks/versions.ts";
import type { Zod4Options } from "./converters.ts";

/** How `xsschema`, which FastMCP converts with, may treat a Zod 4 schema. Before 0.4 it used Zod's defaults. */
export function xsschemaOptions(zod: SymbolRef, isCurrent: boolean | undefined, context: Context): Zod4Options[] {
  // It asks a schema to convert itself where it can, which classic Zod can from 4.2; otherwise it is in output mode.
  const convertsItself = !zod.module.includes("mini") && context.versions("zod", zod).atLeast("4.2.0");
  const current = answers(convertsItself).map((itself): Zod4Options => ({
    target: "draft-7",
    io: itself ? "input" : "output",
  }));
  return answers(isCurrent).flatMap((answer) => (answer ? current : [{}]));
}
