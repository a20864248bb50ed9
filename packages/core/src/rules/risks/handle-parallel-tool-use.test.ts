import { testRule } from "../../../../../test/support/rule-tester.ts";
import { agent, answer, create, fetched, PARAMS, resultFor } from "../../../../../test/support/reply-source.ts";
import rule from "./handle-parallel-tool-use.ts";

const IS_CALL = `(block) => block.type === "tool_use"`;
const FIND = `reply.content.find(${IS_CALL})`;
const CALLS = `reply.content.filter(${IS_CALL})`;
const looping = (body, call = create(), before = "") =>
  agent(`while (true) { const reply = ${call}; if (reply.stop_reason !== "tool_use") return reply; ${body} }`, before);
const taking = (first, call = create(), before = "") =>
  looping(`const call = ${first}; ${answer("call")}`, call, before);

testRule(rule, {
  valid: {
    "every call, by map": looping(
      `messages.push({ role: "user", content: await Promise.all(${CALLS}.map(async (call) => (${resultFor("call")}))) });`,
    ),
    "every call, in a loop": looping(
      `for (const block of reply.content) { if (block.type !== "tool_use") continue; ${answer("block")} }`,
    ),
    "every call, by index": looping(
      `for (let i = 0; i < reply.content.length; i++) { const block = reply.content[i]; if (block.type === "tool_use") ${answer("block")} }`,
    ),
    "a break that only leaves a switch": looping(
      `for (const block of reply.content) { switch (block.type) { case "tool_use": ${answer("block")} break; } }`,
    ),
    "a loop that stops at one special tool": looping(
      `for (const block of ${CALLS}) { ${answer("block")} if (block.name === "finish") break; }`,
    ),
    "calls gathered, then answered": looping(
      `const calls = []; for (const block of reply.content) if (block.type === "tool_use") calls.push(block);
      for (const call of calls) ${answer("call")}`,
    ),
    "calls gathered, then mapped": looping(
      `const calls = []; reply.content.forEach((block) => { if (block.type === "tool_use") calls.push(block); });
      messages.push({ role: "user", content: calls.map((call) => ({ type: "tool_result", tool_use_id: call.id })) });`,
    ),
    "a queue of calls": looping(
      `const queue = ${CALLS}; while (queue.length) { const call = queue.shift(); ${answer("call")} }`,
    ),
    "a copy as the queue": looping(
      `const queue = [...${CALLS}]; while (queue.length) { const call = queue.shift(); ${answer("call")} }`,
    ),
    "every call, with its index": looping(
      `const calls = ${CALLS}; console.log(calls[0].id); for (const [index, call] of calls.entries()) ${answer("call")}`,
    ),
    "every call, by a library": looping(
      `const calls = ${CALLS}; console.log(calls[0].id); await runTool(calls, async (call) => { ${answer("call")} });`,
    ),
    "a loop for the text that stops early": looping(
      `for (const block of reply.content) if (block.type === "text") { console.log(block.text); break; }
      for (const block of reply.content) if (block.type === "tool_use") ${answer("block")}`,
    ),
    "every call, by recursion": looping(
      `const next = async (calls) => { if (calls.length) { ${answer("calls[0]")} await next(calls.slice(1)); } }; await next(${CALLS});`,
    ),
    "every call, counted from one": looping(
      `const calls = ${CALLS}; for (let n = 1; n <= calls.length; n++) ${answer("calls[n - 1]")}`,
    ),
    "a job for each call": looping(`await runTool(${CALLS}.map((call) => async () => (${resultFor("call")})));`),
    "find only as a test": looping(`if (!${FIND}) return; for (const call of ${CALLS}) ${answer("call")}`),
    "the first is run and the rest are declined": looping(
      `const [first, ...rest] = ${CALLS}; ${answer("first")} for (const call of rest) ${answer("call")}`,
    ),
    "the first alone when there is just one": looping(
      `const calls = ${CALLS}; if (calls.length > 1) throw new Error("Too many calls"); ${answer("calls[0]")}`,
    ),
    "a call that is read and never answered": agent(`const reply = ${create()}; return ${FIND}?.input;`),
    "parallel calls are off": taking(FIND, create(`tool_choice: { type: "auto", disable_parallel_tool_use: true }`)),
    "parallel calls may be off": taking(FIND, create(`tool_choice: options.choice`)),
    "an unknown spread may turn them off": taking(FIND, create(`...options`)),
    "a tool forced by name": agent(
      `const reply = ${create(`tool_choice: { type: "tool", name: "search" }`)}; const call = ${FIND}; ${answer("call")}`,
    ),
  },
  invalid: {
    find: {
      code: taking(`«${FIND}»`),
      messageId: "firstOnly",
      suggestions: [{ output: /tool_choice: \{ type: "auto", disable_parallel_tool_use: true \}/ }],
    },
    "find, with a choice to add to": {
      code: taking(`«${FIND}»`, create(`tool_choice: { type: "auto" }`)),
      suggestions: [{ output: /tool_choice: \{ type: "auto", disable_parallel_tool_use: true \}/ }],
    },
    findLast: { code: taking(`«reply.content.findLast(${IS_CALL})»`) },
    "filter and an index": { code: taking(`«${CALLS}[0]»`) },
    "filter and at": { code: taking(`«${CALLS}.at(0)»`) },
    "filter and shift": { code: taking(`«${CALLS}.shift()»`) },
    "the last block": { code: taking(`«reply.content[reply.content.length - 1]»`) },
    "array destructuring": { code: looping(`const [«call»] = ${CALLS}; ${answer("call")}`) },
    "object destructuring": {
      code: looping(
        `const { content } = reply; const { id, input } = «content.find(({ type }) => type === "tool_use")»;
        messages.push({ role: "user", content: [{ type: "tool_result", tool_use_id: id, content: runTool(input) }] });`,
      ),
    },
    "a loop with break": {
      code: looping(
        `for (const block of «reply.content») { if (block.type === "tool_use") { ${answer("block")} break; } }`,
      ),
    },
    "a loop that keeps the first": {
      code: looping(
        `let call; for (const block of «reply.content») { if (block.type === "tool_use") { call = block; break; } } ${answer("call")}`,
      ),
    },
    "a loop that keeps the last": {
      code: looping(
        `let call; for (const block of «reply.content») if (block.type === "tool_use") call = block; ${answer("call")}`,
      ),
    },
    "a loop by index with break": {
      code: looping(
        `for (let i = 0; i < reply.content.length; i++) {
          const block = «reply.content[i]»; if (block.type !== "tool_use") continue; ${answer("block")} break;
        }`,
      ),
    },
    "a loop that answers through a helper and stops": {
      code: looping(
        `for (const block of reply.content) if (block.type === "text") console.log(block.text);
        for (const block of «reply.content») if (block.type === "tool_use") { await respond(messages, block); break; }`,
        create(),
        `async function respond(messages, call) { ${answer("call")} }`,
      ),
    },
    "a loop that recurses at the first call": {
      code: agent(
        `const reply = ${create()};
        for (const block of «reply.content») if (block.type === "tool_use") { ${answer("block")} return ask(messages); }`,
      ),
    },
    "a copy that is reversed": { code: taking(`[«...reply.content»].reverse().find(${IS_CALL})`) },
    "a slice of one": { code: looping(`for (const call of «${CALLS}.slice(0, 1)») ${answer("call")}`) },
    "the first of the gathered calls": {
      code: looping(
        `const calls = []; for (const block of «reply.content») if (block.type === "tool_use") calls.push(block); ${answer("calls[0]")}`,
      ),
    },
    "a reply of one of two requests": {
      code: taking(`«${FIND}»`, `options.fast ? ${create()} : ${create(`system: "Think."`)}`),
    },
    "Bedrock Converse": {
      code: agent(
        `const toolSpec = { name: "search", description: search.description, inputSchema: { json: search.input_schema } };
        const command = new ConverseCommand({ modelId: "us.anthropic.claude-sonnet-5", messages, toolConfig: { tools: [{ toolSpec }] } });
        const { output } = await new BedrockRuntimeClient({}).send(command);
        const { toolUse } = «output.message.content.find((block) => block.toolUse)»;
        messages.push({ role: "user", content: [{ toolResult: { toolUseId: toolUse.toolUseId, content: [] } }] });`,
        `import { BedrockRuntimeClient, ConverseCommand } from "@aws-sdk/client-bedrock-runtime";`,
      ),
      suggestions: [],
    },
    "a forced first turn, then replies that are replaced in the loop": {
      code: agent(
        `let reply = ${create(`tool_choice: { type: "tool", name: "search" }`)};
        while (reply.stop_reason === "tool_use") { const call = «${FIND}»; ${answer("call")} reply = ${create()}; }`,
      ),
      suggestions: ["disableParallel"],
    },
    findIndex: { code: taking(`«reply.content[reply.content.findIndex(${IS_CALL})]»`) },
    "a helper that returns from a loop": {
      code: taking(
        "firstCall(reply)",
        create(),
        `function firstCall(message) { for (const block of «message.content») if (block.type === "tool_use") return block; }`,
      ),
    },
    "helpers that test, pick and answer": {
      code: looping(
        `await respond(messages, pick(reply.content));`,
        create(),
        `const isCall = ${IS_CALL}; const pick = (blocks) => «blocks.find(isCall)»;
        async function respond(messages, call) { ${answer("call")} }`,
      ),
    },
    "a wrapper around the request": {
      code: taking(`«${FIND}»`, "await send(messages)", `async function send(messages) { return ${create()}; }`),
    },
    "one follow-up, with no loop": {
      code: agent(`const reply = ${create()}; const call = «${FIND}»; ${answer("call")}`),
    },
    "a reply that is replaced in the loop": {
      code: agent(
        `let reply = ${create()};
        while (reply.stop_reason === "tool_use") { const call = «${FIND}»; ${answer("call")} reply = ${create()}; }`,
      ),
    },
    "a stream's final message": {
      code: taking(`«${FIND}»`, `await client.messages.stream({ ${PARAMS} }).finalMessage()`),
    },
    "a raw HTTP reply": { code: taking(`«${FIND}»`, fetched()) },
    "a fallback for the content": { code: taking(`«(reply.content ?? []).find(${IS_CALL})»`, fetched()) },
  },
});
