import type { ParseResult, ParserOptions } from "oxc-parser";
import { oxcParser } from "../libraries.ts";

/** Raw transfer hands a tree over in a third of the time once it is warm, which a short run never repays. */
const RAW_TRANSFER_AFTER = 3_000_000;

let parsedCharacters = 0;
let canTransferRaw = true;

/** Call it only on code that is known to be shallow enough. */
export function parseNatively(path: string, code: string, options: ParserOptions): ParseResult {
  const { parseSync, rawTransferSupported } = oxcParser();
  parsedCharacters += code.length;
  if (parsedCharacters > RAW_TRANSFER_AFTER && canTransferRaw && rawTransferSupported()) {
    try {
      return parseSync(path, code, { ...options, rawTransfer: true });
    } catch {
      // It reserves gigabytes of address space, which a container may refuse.
      canTransferRaw = false;
    }
  }
  return parseSync(path, code, options);
}
