import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startLanguageServer } from "../../test/support/lsp.ts";
import { startTsserver } from "../../test/support/tsserver.ts";
import { requestScript, write } from "../generate.ts";
import { percentile, probe, REPOSITORY } from "../measure.ts";
import { mb, ms, percent, type Context, type Row } from "../section.ts";

const TOOLS = 50;
const WARM_UP_EDITS = 50;
/** "Flat": a leak of one syntax tree for each edit would come to hundreds of megabytes. */
const MOST_GROWTH = 10e6;
const nodeArguments = ["--expose-gc", "--require", probe("live-heap.cjs")];

interface Server {
  readonly pid: number;
  open(file: string, text: string): Promise<void>;
  findings(file: string): Promise<unknown[]>;
  stop(): Promise<unknown>;
}

/** The plugin runs inside tsserver, so its cost is what tsserver takes beyond its time without it. */
export function tsserver(context: Context): AsyncGenerator<Row> {
  return typing(context, () => startTsserver({ nodeArguments }), true);
}

export function lsp(context: Context): AsyncGenerator<Row> {
  return typing(context, () => startLanguageServer({ nodeArguments }), false);
}

/** Types into a description, and after each keystroke asks for diagnostics: of our server, and of plain tsserver. */
async function* typing(
  { scratch, sized }: Context,
  start: () => Server | Promise<Server>,
  holdsPeer: boolean,
): AsyncGenerator<Row> {
  const text = requestScript(TOOLS).replace("find_record_0", "find.record");
  const compilerOptions = { strict: true, skipLibCheck: true, module: "preserve", target: "es2022", types: [] };
  const root = write(scratch, [
    ["agent.ts", text],
    ["tsconfig.json", JSON.stringify({ compilerOptions })],
  ]);
  const file = join(root, "agent.ts");
  // TypeScript checks the request against the real SDK's types.
  symlinkSync(join(REPOSITORY, "bench/node_modules"), join(root, "node_modules"), "junction");

  process.env.BENCH_HEAP_FOLDER = scratch;
  const peer = startTsserver({ globalPlugins: [], nodeArguments });
  const ours = await start();

  async function keystroke(server: Server, edit: number): Promise<number> {
    const typed = text.replace("kind 25 ", `kind 25.${edit} `);
    const begun = performance.now();
    await server.open(file, typed);
    const findings = await server.findings(file);
    if (server === ours && findings.length === 0) throw new Error("The server missed the file's bad tool name.");
    return performance.now() - begun;
  }

  async function type(from: number, count: number): Promise<[own: number, beside: number]> {
    const [own, beside]: [number[], number[]] = [[], []];
    for (let edit = from; edit < from + count; edit++) {
      own.push(await keystroke(ours, edit));
      beside.push(await keystroke(peer, edit));
    }
    return [percentile(own, 0.95), percentile(beside, 0.95)];
  }

  try {
    const edits = sized(1000);
    await type(0, WARM_UP_EDITS);
    const [ownBefore, peerBefore] = [await liveHeap(ours, scratch), await liveHeap(peer, scratch)];
    const [own, beside] = await type(WARM_UP_EDITS, edits);
    const [ownAfter, peerAfter] = [await liveHeap(ours, scratch), await liveHeap(peer, scratch)];

    const cost = holdsPeer ? own - beside : own;
    yield {
      what: `keystroke in a ${TOOLS}-tool file, 95th percentile`,
      ours: holdsPeer ? `${ms(cost)} more` : ms(cost),
      beside: `TypeScript ${ms(beside)}`,
      result: percent(cost / beside),
      target: "50% at most",
      met: cost <= beside / 2,
    };
    const growth = ownAfter - ownBefore - (holdsPeer ? peerAfter - peerBefore : 0);
    yield {
      what: `live heap over ${edits} edits`,
      ours: `${mb(ownBefore)} to ${mb(ownAfter)}`,
      beside: `TypeScript ${mb(peerBefore)} to ${mb(peerAfter)}`,
      result: `${mb(growth)} more`,
      target: `flat (${mb(MOST_GROWTH)} at most)`,
      met: growth <= MOST_GROWTH,
    };
  } finally {
    await Promise.all([ours.stop(), peer.stop()]);
  }
}

async function liveHeap({ pid }: Server, folder: string): Promise<number> {
  const file = join(folder, String(pid));
  rmSync(file, { force: true });
  // Signal 0 throws if the server has died, which ends the wait.
  for (process.kill(pid, "SIGUSR2"); !existsSync(file); process.kill(pid, 0)) await sleep(20);
  return Number(readFileSync(file, "utf8"));
}
