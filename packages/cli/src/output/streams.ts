import { UsageError } from "../usage-error.ts";
import { joinLines } from "./text.ts";

/** Resolves once the text has left the process, or nobody is left to read it. */
function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  if (text === "") return Promise.resolve();
  return new Promise((resolve, reject) => {
    // The callback gets the error too. Without a listener, the stream would also throw it.
    stream.once("error", resolve);
    stream.write(text, (error?: NodeJS.ErrnoException | null) => {
      // A reader such as `head` may close the pipe early.
      if (!error || error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED") resolve();
      else reject(new UsageError(`The output can't be written: ${error.message}`));
    });
  });
}

export function print(text: string): Promise<void> {
  return write(process.stdout, text);
}

/** For people, where standard output is kept for a program. */
export function printAside(lines: readonly string[]): Promise<void> {
  return write(process.stderr, joinLines(lines));
}
