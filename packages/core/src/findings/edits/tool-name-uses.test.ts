import { expect, it } from "vitest";
import { signs } from "../../adapters/signs.ts";
import { createNodeHost } from "../../modules/node-host.ts";
import { createProject } from "../../modules/project.ts";
import { usesOfToolName } from "./tool-name-uses.ts";

const project = createProject(createNodeHost(), signs);

it.each([
  `send({ tool_choice: { type: "tool", name: «"a.b"» } })`,
  `const choice = { type: "tool", toolName: «'a.b'» } as const`,
  `send({ toolChoice: { tool: { name: «"a.b"» } } })`,
  `send({ tool_choice: { type: "function", function: { name: «"a.b"» } } })`,
  `send({ tool_choice: on ? «"a.b"» : "auto", activeTools: [«"a.b"», "c"] })`,
  `switch (block.name) { case «"a.b"»: case "c": }`,
  "if (call?.toolName === «`a.b`» || «'a.b'» !== name) run()",
  `const tool = { name: "a.b", description: "a.b" }; log("a.b")`,
  `const tool = { type: "function", function: { name: "a.b" } }`,
  `switch (block.type) { case "a.b": } if (block.id === "a.b") run()`,
  `if ([«"a.b"», "c"].includes(block.name) || ["a.b"].includes(block.id)) run()`,
  `if (route.name === "search" || user.profile.name === "search") run()`,
  `function greet(name) { switch (name) { case "search": } }`,
  `for (const b of reply.content) if (b.name === «"search"») run()`,
  `reply.content.filter((b) => b.name === «"search"»)`,
  `const run = (b) => b.name === «"search"» && find(b.input)`,
  `function run(name, args) { switch (name) { case «"search"»: } }`,
  `const runTool = (name) => name === «"search"»`,
  `serve((request) => { const { name } = request.params; return name === «"search"» })`,
])("finds the uses in %s", (marked) => {
  const text = marked.replace(/[«»]/g, "");
  const ranges = usesOfToolName(project.adopt("/main.ts", text), text.includes("search") ? "search" : "a.b");
  const found = ranges.reduceRight(
    (all, [start, end]) => `${all.slice(0, start)}«${all.slice(start, end)}»${all.slice(end)}`,
    text,
  );
  expect(found).toBe(marked);
});
