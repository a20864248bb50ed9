import { describe } from "vitest";
import { testErrors } from "../../../../test/support/error-table.ts";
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

describe("a request counts however much work comes before it", () => {
  const prompt = (n) => Array.from({ length: 6 }, (_, part) => `\${form.part${n}${part} || "none"}`).join(" ");
  const branches = [0, 1, 2].map((n) => `if (form.kind === "k${n}") system = \`${prompt(n)}\`;`);
  testErrors({
    "a prompt with many optional parts": {
      code: `import { ask } from "./ask";
        import { modelFor } from "./models";
        export async function handle(form) {
          let system = "";
          ${branches.join(" else ")}
          return ask(modelFor(form.task), system);
        }`,
      files: {
        "models.ts": `export const modelFor = () => "claude-3-opus-20240229";`,
        "ask.ts": `export function ask(model, system) {
          ${"console.log(system?.length, system?.slice(0, 9));".repeat(30)}
          return client.messages.create({ ...base, model, system });
        }`,
      },
      finds: "no-retired-model",
    },
    "a test that the model has a method": {
      code: `import { ChatAnthropic } from "@langchain/anthropic";
        export function bind() {
          const model = new ChatAnthropic({ model: NO_FORCING });
          if (!model.bindTools) throw new Error("The model takes no tools.");
          return model.bindTools([search], { tool_choice: "any" });
        }`,
      finds: "no-unsupported-forced-choice",
    },
  });
});
