// Run by ../run.sh, with the folder of the editors' programs and a scratch folder that holds the packed extension.
import { checkNeovim } from "./neovim.mjs";
import { checkVsCode } from "./vscode.mjs";

const [bin, scratch] = process.argv.slice(2);
let passed = 0;
let failed = 0;

function fail(name, error) {
  failed++;
  console.log(`FAIL ${name}\n${error.stack}`);
}

async function check(name, run) {
  try {
    await run();
    passed++;
    console.log(`ok   ${name}`);
  } catch (error) {
    fail(name, error);
  }
}

await checkNeovim({ bin, scratch, check }).catch((error) => fail("Neovim runs", error));
await checkVsCode({ bin, scratch, check }).catch((error) => fail("VS Code runs", error));
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
