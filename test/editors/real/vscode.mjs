import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withVsCode } from "./code-server.mjs";
import { eventually, workbenchOf } from "./workbench.mjs";

const root = join(import.meta.dirname, "../../..");

const agent = (name, model) => `import Anthropic from "@anthropic-ai/sdk";

export const reply = new Anthropic().messages.create({
  model: "${model}",
  tool_choice: { type: "tool", name: "${name}" },
  tools: [
    {
      name: "get_weather",
      description: "Call this when the user asks for today's weather in a city.",
      input_schema: {
        type: "object",
        properties: { city: { type: "string", description: "A name." } },
        required: ["city"],
      },
    },
  ],
  max_tokens: 1024,
  messages: [{ role: "user", content: "Is it raining in Porto?" }],
});
`;

/** The SDK is not installed, and this keeps TypeScript from underlining its import. */
const FILES = {
  "sdk.d.ts": 'declare module "@anthropic-ai/sdk";\n',
  "tsconfig.json": "{}",
};

/** An error of TypeScript's own, which shows that tsserver has answered. */
const TYPE_ERROR = "export const count: number = true;\n";

export async function checkVsCode({ bin, scratch, check }) {
  const folder = join(scratch, "vscode");
  const screenshots = process.env.TOOL_USE_SCREENSHOTS ?? join(scratch, "screenshots");

  function project(name, files) {
    writeFiles(join(folder, name), { ...FILES, ...files });
    return join(folder, name);
  }

  await withVsCode({ bin, folder, vsix: join(scratch, "tool-use.vsix") }, async (page, address) => {
    const workbench = workbenchOf(page);
    const screenshot = (name, clip) =>
      page.screenshot({ path: join(screenshots, `${name}.png`), animations: "disabled", clip });
    const step = (name, run) =>
      check(`VS Code ${name}`, () => run().finally(() => screenshot(name.replace(/\W+/g, "-"))));
    const squiggles = (count) => eventually(async () => assert.equal(await workbench.squiggles(), count));
    const hoverShows = (text, pattern) =>
      eventually(async () => assert.match((await workbench.hover(text)).text, pattern));

    const bare = project("weather", { "agent.ts": agent("get_wether", "claude-opus-5") });
    await workbench.open(address, bare, "agent.ts");
    await step("shows a squiggle with no settings and nothing installed", () => squiggles(1));
    await step("explains the squiggle in a hover", async () => {
      await eventually(async () => {
        assert.match((await workbench.hover("get_wether")).text, /tool-use.*valid-tool-choice/s);
        await page.getByText("Quick Fix...").waitFor({ timeout: 10_000 });
      });
      // The picture in the docs.
      await screenshot("editor", { x: 349, y: 35, width: 851, height: 425 });
    });
    await step("shows a tool in a hover", () => hoverShows("get_weather", /tokens \(an estimate\).*"required"/s));
    await step("shows a model in a hover", () => hoverShows("claude-opus-5", /Forced tool choice: accepted/));
    await step("applies a quick fix from the menu, and the squiggle goes", async () => {
      const apply = await eventually(() => workbench.quickFix("get_wether", "get_weather"));
      await screenshot("menu");
      await apply();
      await eventually(async () => assert.doesNotMatch(await workbench.text(), /get_wether/));
      await squiggles(0);
    });
    await step("renames a tool with its forced choice", async () => {
      await eventually(() => workbench.rename("get_weather", "read_weather"));
      await eventually(async () => assert.equal((await workbench.text()).match(/read_weather/g)?.length, 2));
    });
    await step("follows a configuration that is written on disk", async () => {
      writeFileSync(join(bare, "tool-use.config.json"), '{ "targetModel": "claude-opus-5-5" }');
      await squiggles(1);
    });

    const typing = project("typing", { "agent.ts": agent("g", "claude-opus-5") });
    await step("completes a forced name", async () => {
      await workbench.open(address, typing, "agent.ts");
      await eventually(async () => assert.match(await workbench.suggestions(/^"g"$/), /get_weather/));
    });

    /** How often the finding shows beside TypeScript's own error, with the plugin installed under this name. */
    async function expectWithPlugin(name, count) {
      const listed = project(name, {
        "agent.ts": TYPE_ERROR + agent("get_wether", "claude-opus-5"),
        "tsconfig.json": JSON.stringify({ compilerOptions: { plugins: [{ name }] } }),
      });
      mkdirSync(join(listed, "node_modules"));
      symlinkSync(root, join(listed, "node_modules", name));
      await workbench.open(address, listed, "agent.ts");
      await hoverShows("count", /not assignable/);
      await hoverShows("get_wether", /tool-use\(?valid-tool-choice/);
      await eventually(async () => assert.equal((await workbench.hover("get_wether")).markers.length, count));
    }
    await step("shows a finding once when tsconfig.json lists the plugin too", () =>
      expectWithPlugin("tool-use-lint", 1),
    );
    // Under a name that the extension doesn't know, the plugin stays on. So the step above could have failed.
    await step("runs the tsserver plugin", () => expectWithPlugin("another-name", 2));
    await step("leaves findings to others when `toolUse.findings` is off", async () => {
      writeFiles(join(folder, "another-name"), { ".vscode/settings.json": '{ "toolUse.findings": false }' });
      await eventually(async () => assert.equal((await workbench.hover("get_wether")).markers.length, 1));
      await hoverShows("get_wether", /\(tool-use\/valid-tool-choice\)/);
    });
    await step("applies the tsserver plugin's quick fix", async () => {
      // When VS Code restarts tsserver during start-up, it may ask it for no quick fix at all until the next reload.
      const apply = await eventually(async () => {
        await workbench.open(address, join(folder, "another-name"), "agent.ts");
        await squiggles(2);
        return workbench.quickFix("get_wether", "get_weather");
      });
      await apply();
      await eventually(async () => assert.doesNotMatch(await workbench.text(), /get_wether/));
    });
  });
}

function writeFiles(folder, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
}
