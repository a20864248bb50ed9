import { describe } from "vitest";
import { testFindings } from "../../../../test/support/findings-table.ts";

const HEAD = `import Anthropic from "@anthropic-ai/sdk";
const client = new Anthropic();
const ask = (extra) => client.messages.create({ model: "claude-sonnet-4-6", max_tokens: 9, messages: [], ...extra });`;
const RETIRED = `ask({ model: "claude-3-opus-20240229" })`;
const finds = `no-retired-model: "claude-3-opus-20240229"`;

describe("a request counts whatever follows it", () => {
  testFindings(HEAD, undefined, {
    "a promise of nothing that is caught": {
      code: `${RETIRED}.then((reply) => { if (reply.id) return save(reply); }).catch(console.error);
        function save(reply) { return reply.content; }`,
      finds,
    },
    "an exit in the same branch": { code: `if (process.argv[2]) { await ${RETIRED}; process.exit(0); }`, finds },
    "a throw that the caller catches": {
      code: `async function main() { if (process.argv[2]) { await ${RETIRED}; throw new Error("done"); } }
        main().catch(console.error);`,
      finds,
    },
  });
});
