import type { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import pidtree from "pidtree";

/**
 * Makes the transport's `close` stop the whole server. It ends only the process that it started, which is often a
 * launcher such as `npx` or a shell. And after a failed handshake the client calls it without waiting, so a second
 * call must wait for the first.
 */
export function closeThoroughly(transport: StdioClientTransport): void {
  const close = transport.close.bind(transport);
  let closing: Promise<void> | undefined;

  async function closeAll(): Promise<void> {
    // It fails when the process has already ended.
    const descendants = transport.pid === null ? [] : await pidtree(transport.pid).catch(() => []);
    await close();
    for (const pid of descendants) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It ended with its parent, as most do.
      }
    }
  }

  transport.close = () => (closing ??= closeAll());
}
