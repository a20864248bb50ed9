import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { mcpServer, versions } from "../../../../../test/support/schemas.ts";
import rule from "./no-duplicate-tool-names.ts";

const tool = (name: string, description = "") =>
  `{ name: ${name}, description: "${description}", input_schema: { type: "object" } }`;
const served = (name: string) => `{ name: ${name}, inputSchema: { type: "object" } }`;
const [a, otherA] = [tool(`"a"`), tool(`"a"`, "Another.")];

testRule(rule, {
  valid: {
    "names that differ in case": request(`tools: [${a}, ${tool(`"A"`)}],`),
    "two forms of one entry": request(`tools: [process.env.STAFF ? ${a} : ${otherA}],`),
    "opposite branches": request(
      `tools: [...(staff ? [${a}] : []), ...(!staff ? [${otherA}] : [])],`,
      "const staff = process.env.STAFF;",
    ),
    "unknown names": request(`tools: [${tool("process.env.A")}, ${tool("process.env.B")}],`),
    "one name in two requests": request(
      `tools: [${a}],`,
      `await client.messages.create({ model: "claude-sonnet-4-6", tools: [${otherA}] });`,
    ),
  },
  invalid: {
    "in one list": {
      code: request(`tools: [${a}, ${tool(`«"a"»`)}],`),
      message: "Two tools are named `a`. The Claude API will reject the request. Rename or remove one of them.",
      related: ["The other tool of this name"],
    },
    "after lists are merged": {
      code: request("tools: [...core, ...winter],", `const core = [${a}];\nconst winter = [${tool(`«"a"»`)}];`),
    },
    "in lists of two other files, at the request": {
      code: request(
        "tools: [...core, «...winter»],",
        `import { core } from "./core.js";\nimport { winter } from "./winter.js";`,
      ),
      files: { "core.ts": `export const core = [${a}];`, "winter.ts": `export const winter = [${otherA}];` },
    },
    "beside an unknown rest": { code: request(`tools: [${a}, ...load(), ${tool(`«"a"»`)}],`) },
    "under one condition": { code: request(`tools: [...(process.env.STAFF ? [${a}] : []), ${tool(`«"a"»`)}],`) },
    "a custom tool named like a built-in one": {
      code: request(`tools: [{ type: "bash_20250124", name: "bash" }, ${tool(`«"bash"»`)}],`),
    },
    "in a server": { code: mcpServer(`${served(`"a"`)}, ${served(`«"a"»`)}`), messageId: "inServer" },
    "in FastMCP, where the last one wins": {
      code: `import { FastMCP } from "fastmcp";
const server = new FastMCP({ name: "desk", version: "1.0.0" });
server.addTool({ name: "a", execute: async () => "one" });
server.addTool({ name: «"a"», execute: async () => "two" });`,
      versions,
      messageId: "replaced",
    },
  },
});
