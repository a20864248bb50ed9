import { testRule } from "../../../../../test/support/rule-tester.ts";
import { agent, answer, create, fetched, PARAMS } from "../../../../../test/support/reply-source.ts";
import rule from "./no-forced-choice-in-loop.ts";

const ANY = `tool_choice: { type: "any" }`;
const FORCED = create(ANY);
const MARKED = create(`tool_choice: «{ type: "any" }»`);
const CALLS = `reply.content.filter((block) => block.type === "tool_use")`;
const ANSWER = `for (const call of ${CALLS}) ${answer("call")}`;
const STOP = `if (reply.stop_reason !== "tool_use") return reply;`;
const looping = (call, exit = STOP, head = "while (true)", before = "") =>
  agent(`${head} { const reply = ${call}; ${exit} ${ANSWER} }`, before);

testRule(rule, {
  valid: {
    auto: looping(create()),
    "a tool runner that the program steps through": agent(
      `for await (const reply of client.beta.messages.toolRunner({ ${PARAMS}, ${ANY} })) if (isDone(reply)) break;`,
    ),
    "a flag that other code sets": looping(
      FORCED,
      STOP,
      "while (!done)",
      "let done = false; export function finish() { done = true; }",
    ),
    "state that a tool changes": looping(FORCED, `${STOP} if (options.state.finished) break;`),
    "a flag that a helper sets": agent(
      `const state = { done: false };
      while (!state.done) { const reply = ${FORCED}; ${STOP} for (const call of ${CALLS}) handle(call, state); }`,
      `function handle(call, state) { if (call.name === "finish") state.done = true; }`,
    ),
    "a forced first turn in a branch of its own": agent(
      `for (let turn = 0; ; turn++) { const reply = turn === 0 ? ${FORCED} : ${create()}; ${STOP} ${ANSWER} }`,
    ),
    "parameters that lose the choice": agent(
      `const params = { ${PARAMS}, ${ANY} };
      while (true) { const reply = await client.messages.create(params); ${STOP} ${ANSWER} delete params.tool_choice; }`,
    ),
    "the first turn alone, by the history": looping(
      create(`tool_choice: { type: messages.length === 1 ? "any" : "auto" }`),
    ),
    "the first turn alone, by a counter": looping(
      create(`tool_choice: { type: turn === 0 ? "any" : "auto" }`),
      STOP,
      "for (let turn = 0; turn < 10; turn++)",
    ),
    "all turns but the last": looping(
      create(`tool_choice: { type: turn < 49 ? "any" : "auto" }`),
      STOP,
      "for (let turn = 0; turn < 50; turn++)",
    ),
    "a choice that is relaxed": agent(
      `let choice = { type: "any" };
      while (true) { const reply = ${create("tool_choice: choice")}; ${STOP} ${ANSWER} choice = { type: "auto" }; }`,
    ),
    "a choice that is relaxed once a tool has run": agent(
      `let searched = false;
      while (true) {
        const reply = ${create(`tool_choice: { type: searched ? "auto" : "any" }`)}; ${STOP}
        for (const call of ${CALLS}) { if (call.name === "search") searched = true; ${answer("call")} }
      }`,
    ),
    "a forced turn before the loop": agent(
      `let reply = ${FORCED}; while (reply.stop_reason === "tool_use") { ${ANSWER} reply = ${create()}; }`,
    ),
    "a tool that ends the loop": looping(
      FORCED,
      `${STOP} if (${CALLS}.some((call) => call.name === "finish")) return;`,
    ),
    "a tool that ends the loop from an inner one": looping(
      FORCED,
      `${STOP} for (const call of ${CALLS}) if (call.name === "finish") return call.input;`,
    ),
    "a flag that a tool sets": agent(
      `let done = false;
      while (!done) { const reply = ${FORCED}; ${STOP} for (const call of ${CALLS}) if (call.name === "finish") done = true; }`,
    ),
    "a result that ends the loop": looping(FORCED, `${STOP} if ((await runTool(reply.content)).done) break;`),
    "a loop over inputs": looping(
      FORCED,
      `if (reply.stop_reason !== "tool_use") continue;`,
      "for (const item of options.items)",
    ),
    "retries until there is a call": agent(
      `for (let attempt = 0; attempt < 3; attempt++) {
        const reply = ${FORCED}; const [call] = ${CALLS}; if (call) return call.input;
      }`,
    ),
    "a fixed number of turns": looping(FORCED, "", "for (let turn = 0; turn < 3; turn++)"),
    "a batch that gives up on a reply with no call": agent(
      `for (let i = 0; i < options.count; i++) {
        const reply = ${FORCED}; const [call] = ${CALLS}; if (!call) break; runTool(call.input);
      }`,
    ),
  },
  invalid: {
    "a return on the stop reason": { code: looping(MARKED), messageId: "endless" },
    "a break on end_turn": { code: looping(MARKED, `if (reply.stop_reason === "end_turn") break;`, "for (;;)") },
    "a switch on the stop reason": {
      code: looping(MARKED, `switch (reply.stop_reason) { case "end_turn": case "max_tokens": return reply; }`),
    },
    "no calls left": { code: looping(MARKED, `if (${CALLS}.length === 0) break;`) },
    "no calls left, by truth": { code: looping(MARKED, `if (!${CALLS}.length) break;`) },
    "no calls left, by order": { code: looping(MARKED, `if (${CALLS}.length < 1) break;`) },
    "no call found": { code: looping(MARKED, `if (!reply.content.find((block) => block.type === "tool_use")) break;`) },
    "no call, by some": {
      code: looping(MARKED, `if (!reply.content.some((block) => block.type === "tool_use")) break;`),
    },
    "no results gathered": {
      code: agent(
        `while (true) {
          const reply = ${MARKED}; const results = [];
          for (const block of reply.content) if (block.type === "tool_use") results.push({ type: "tool_result", tool_use_id: block.id });
          if (results.length === 0) return reply;
          messages.push({ role: "user", content: results });
        }`,
      ),
    },
    "a flag set by a call": {
      code: agent(
        `let called = true;
        while (called) {
          called = false; const reply = ${MARKED};
          for (const block of reply.content) if (block.type === "tool_use") { called = true; ${answer("block")} }
        }`,
      ),
    },
    "do and while": {
      code: agent(`let reply; do { reply = ${MARKED}; ${ANSWER} } while (reply.stop_reason === "tool_use");`),
    },
    "a request at the end of the turn": {
      code: agent(`let reply = ${create()}; while (reply.stop_reason === "tool_use") { ${ANSWER} reply = ${MARKED}; }`),
    },
    "a limit on turns": { code: looping(MARKED, STOP, "for (let turn = 0; turn < 10; turn++)"), messageId: "exhausts" },
    "a limit from the caller": {
      code: looping(MARKED, STOP, "for (let turn = 0; turn < options.maxTurns; turn++)"),
      messageId: "exhausts",
    },
    "a limit with a default": {
      code: looping(MARKED, STOP, "for (let turn = 0; turn < (options?.maxTurns ?? 10); turn++)"),
      messageId: "exhausts",
    },
    "no call, by every": { code: looping(MARKED, `if (reply.content.every((block) => block.type === "text")) break;`) },
    "retries inside each turn": {
      code: looping(
        `await retry(async () => ${MARKED})`,
        STOP,
        "while (true)",
        `async function retry(send) { for (let n = 0; n < 3; n++) { try { return await send(); } catch {} } throw new Error("Failed"); }`,
      ),
    },
    "a tool runner": {
      code: agent(`return client.beta.messages.toolRunner({ ${PARAMS}, tool_choice: «{ type: "any" }» });`),
      messageId: "endless",
    },
    "a tool runner with a limit": {
      code: agent(
        `return client.beta.messages.toolRunner({ ${PARAMS}, tool_choice: «{ type: "any" }», max_iterations: 9 });`,
      ),
      messageId: "exhausts",
    },
    "a flag set by the stop reason": {
      code: agent(
        `let done = false;
        while (!done) { const reply = ${MARKED}; if (reply.stop_reason === "tool_use") { ${ANSWER} } else done = true; }`,
      ),
    },
    "a counter in the test": {
      code: agent(
        `let turns = 0; while (turns++ < 8) { const reply = ${MARKED}; ${STOP} ${ANSWER} } throw new Error("Too long");`,
      ),
      messageId: "exhausts",
    },
    "a counter and the stop reason in the test": {
      code: agent(
        `let reply, turns = 0; do { reply = ${MARKED}; ${ANSWER} turns += 1; } while (reply.stop_reason === "tool_use" && turns < 8);`,
      ),
      messageId: "exhausts",
    },
    "a continue on a call": {
      code: agent(
        `for (;;) { const reply = ${MARKED}; if (reply.stop_reason === "tool_use") { ${ANSWER} continue; } return reply; }`,
      ),
    },
    "an error for an unknown tool": {
      code: looping(
        MARKED,
        `${STOP} for (const call of ${CALLS}) if (call.name !== "search") throw new Error("Unknown");`,
      ),
    },
    "a catch that gives up": {
      code: agent(
        `while (true) { try { const reply = ${MARKED}; ${STOP} ${ANSWER} } catch (error) { return undefined; } }`,
      ),
    },
    "a check for an abort": { code: looping(MARKED, `${STOP} if (options.signal?.aborted) break;`) },
    "a check of the HTTP status": {
      code: agent(
        `while (true) {
          const response = await fetch("https://api.anthropic.com/v1/messages", {
            method: "POST", body: JSON.stringify({ ${PARAMS}, tool_choice: «{ type: "any" }» }) });
          if (!response.ok) return;
          const reply = await response.json(); ${STOP} ${ANSWER}
        }`,
      ),
    },
    "a wrapper around the request": {
      code: looping(
        "await «send»(messages)",
        STOP,
        "while (true)",
        `async function send(messages) { return ${FORCED}; }`,
      ),
    },
    "a helper that runs the whole turn": {
      code: agent(
        `while (await «turn»(messages));`,
        `async function turn(messages) { const reply = ${FORCED}; ${ANSWER} return reply.stop_reason === "tool_use"; }`,
      ),
    },
    "a method of a class": {
      code: agent(
        "",
        `export class Agent {
          history = [];
          async run() {
            const messages = this.history;
            while (true) { const reply = ${MARKED}; const calls = this.callsIn(reply); if (!calls.length) break; ${ANSWER} }
          }
          callsIn(reply) { return ${CALLS}; }
        }`,
      ),
    },
    "a tool forced by name": { code: looping(create(`tool_choice: «{ type: "tool", name: "search" }»`)) },
    "a helper that tests": {
      code: looping(
        MARKED,
        "if (isDone(reply)) break;",
        "while (true)",
        `const isDone = (m) => m.stop_reason !== "tool_use";`,
      ),
    },
    "a stream's final message": {
      code: looping(`await client.messages.stream({ ${PARAMS}, tool_choice: «{ type: "any" }» }).finalMessage()`),
    },
    "a raw HTTP reply": { code: looping(fetched(`tool_choice: «{ type: "any" }»`)) },
  },
});
