// A server that speaks the protocol by hand, so that it can go wrong in the way that its argument names.
import { appendFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const way = process.argv[2];
writeFileSync("pid", String(process.pid));
console.log("A banner where only JSON belongs");

if (way === "hangs") {
  process.on("SIGTERM", () => {});
  setTimeout(() => {}, 60_000);
}

const tool = (name, inputSchema = { type: "object" }) => ({
  name,
  description: "Finds one order. Use it when the customer asks about an order. It changes nothing.",
  inputSchema,
});

const PAGES = [[tool("find_order")], [], [tool("find_order"), tool("find_many", { type: "array" })]];

const lists = {
  pages: (page) => ({ result: { tools: PAGES[page], nextCursor: page < 2 ? String(page + 1) : undefined } }),
  repeats: () => ({ result: { tools: [], nextCursor: "1" } }),
  endless: (page) => ({ result: { tools: Array(500).fill(tool("a")), nextCursor: String(page + 1) } }),
  malformed: () => ({ result: { tools: "none" } }),
  toolless: () => ({ error: { code: -32601, message: "Method not found" } }),
  fails: () => ({ error: { code: -32603, message: "The database is down" } }),
  hangs: () => undefined,
  dies() {
    console.error("\x1b[31mNOTES_TOKEN is not set");
    process.exit(3);
  },
};

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  appendFileSync("methods", `${method}\n`);
  if (id === undefined || way === "silent") return;
  const serverInfo = { name: way, version: "1.0.0" };
  const reply =
    method === "initialize"
      ? { result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } }
      : lists[way](Number(params?.cursor ?? 0));
  if (reply) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
});
