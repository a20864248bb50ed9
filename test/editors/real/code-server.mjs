import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** Generous, since the machine may be busy. No check waits this long unless it fails. */
export const PATIENCE_MS = 120_000;

const SETTINGS = {
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "extensions.autoCheckUpdates": false,
  "json.schemaDownload.enable": false,
  "typescript.disableAutomaticTypeAcquisition": true,
  "typescript.tsserver.pluginPaths": ["."],
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "files.autoSave": "off",
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "editor.hover.above": false,
};

/** Runs VS Code with the extension installed, on a free port of loopback, for as long as `use` takes. */
export async function withVsCode({ bin, folder, vsix }, use) {
  mkdirSync(join(folder, "data/User"), { recursive: true });
  writeFileSync(join(folder, "data/User/settings.json"), JSON.stringify(SETTINGS));
  const program = join(bin, "code-server");
  const env = { PATH: bin + delimiter + process.env.PATH, HOME: folder, EXTENSIONS_GALLERY: "{}" };
  const own = ["--user-data-dir", join(folder, "data"), "--extensions-dir", join(folder, "extensions")];
  execFileSync(program, [...own, "--install-extension", vsix], { env, timeout: PATIENCE_MS });

  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust", "--disable-proxy"];
  const server = spawn(program, [...own, ...quiet, "--auth", "none", "--bind-addr", "127.0.0.1:0"], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  // Its extension hosts and language servers are in its process group.
  const stop = () => server.exitCode === null && process.kill(-server.pid, "SIGKILL");
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  process.once("exit", stop);
  let browser;
  try {
    const address = await addressOf(server);
    browser = await chromium.launch({
      executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
      args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    const page = await browser.newPage({ viewport: { width: 1200, height: 620 } });
    page.setDefaultTimeout(PATIENCE_MS);
    await use(page, address);
  } finally {
    await browser?.close();
    process.off("exit", stop);
    if (stop()) await once(server, "exit");
  }
}

function addressOf(server) {
  let errors = "";
  server.stderr.on("data", (chunk) => (errors += chunk));
  return new Promise((resolve, reject) => {
    createInterface({ input: server.stdout }).on("line", (line) => {
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
    server.once("exit", (code) => reject(new Error(`code-server ended with status ${code}.\n${errors}`)));
    setTimeout(() => reject(new Error(`code-server did not start.\n${errors}`)), PATIENCE_MS).unref();
  });
}
