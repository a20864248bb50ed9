import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { BUILT_IN, forcing, sending, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./no-weak-description.ts";

const price = (text) => tool("get_stock_price", JSON.stringify(text));
const weak = (text) => tool("get_stock_price", `«${JSON.stringify(text)}»`);
const WEAK = "Gets the stock price for a ticker.";
const IMPORT = `import { verdict } from "./verdict.ts";`;
const VERDICT = { "verdict.ts": `export const verdict = ${tool("submit_verdict", '"Gives the grade of an essay."')};` };

testRule(rule, {
  valid: {
    "two sentences that say when": sending(
      price("Call this when the user asks for a stock's current price. Don't use it for prices older than 30 days."),
    ),
    "the same in Portuguese": sending(
      price("Chame isto quando o usuário pedir o preço atual de uma ação. Não use para preços com mais de 30 dias."),
    ),
    "three sentences": sending(price("Gets a stock's price. Prices are in dollars. They lag by a minute.")),
    "list items": sending(price("Gets a stock's price\n- in dollars\n- a minute late")),
    "two sentences of German": sending(price("Liefert den Kurs einer Aktie. Der Kurs ist in Euro.")),
    "two sentences of Chinese": sending(price("获取股票的当前价格。价格以美元计。")),
    "a hole that may hold the rest": sending(tool("get_stock_price", "`Gets the price. ${process.env.MORE}`")),
    "a lone forced tool": forcing(price(WEAK)),
    "a lone forced tool in one of two forms": forcing(`process.env.FAST ? ${price(WEAK)} : ${price("Gets a quote.")}`),
    "a typed constant that is forced alone": request(
      `tools: [quote], tool_choice: { type: "tool", name: quote.name }`,
      `export const quote: Anthropic.Tool = ${price(WEAK)};`,
    ),
    "an answer's tool that another file forces": {
      code: request(`tools: [verdict], tool_choice: { type: "any" }`, IMPORT),
      files: VERDICT,
    },
    "a placeholder, which is another rule's": sending(price("TODO")),
    "a built-in tool": sending(BUILT_IN),
    "a lower threshold": { code: sending(price("Gets a price. It is in dollars.")), options: { minSentences: 2 } },
  },
  invalid: {
    "one sentence": { code: sending(weak(WEAK)), messageId: "tooShort" },
    "a wrapped sentence with abbreviations": {
      code: sending(weak("Gets the price of a stock,\ne.g. AAPL or\nMSFT, i.e. Its last trade\non the U.S. market.")),
      messageId: "tooShort",
    },
    "two sentences of Spanish": {
      code: sending(weak("Obtiene el precio de una acción. Devuelve un número.")),
      messageId: "tooShort",
    },
    "one sentence of Japanese": { code: sending(weak("株価を取得します。")), messageId: "oneSentence" },
    "the name again": { code: sending(weak("Retrieves the stock prices.")), messageId: "restatesName" },
    "the name again, dressed as advice": {
      code: sending(weak("Use this tool to get the stock price.")),
      messageId: "restatesName",
    },
    "the name again on a forced tool": {
      code: forcing(weak("Get stock price")),
      message: /what the input should hold/,
    },
    "the name again on a tool that another file forces, once": {
      code: request(`tools: [quote], tool_choice: { type: "any" }`, `import { quote } from "./quote.ts";`),
      files: { "quote.ts": `export const quote = ${weak("Get stock price")};` },
    },
    "an answer's tool that another file leaves to Claude, in that file": {
      code: request("tools: [«verdict»]", IMPORT),
      files: VERDICT,
      messageId: "tooShort",
    },
    "a description that another file adds to, once": {
      code: request(
        "tools: [{ ...quote, description: `Beta: ${quote.description}` }]",
        `import { quote } from "./quote.ts";`,
      ),
      files: { "quote.ts": `export const quote = ${weak(WEAK)};` },
    },
    "a forced choice among two tools": {
      code: request(`tools: [search, ${weak(WEAK)}], tool_choice: { type: "any" }`),
      messageId: "tooShort",
    },
    "a tool that is forced only at times": {
      code: request(`tools: [${weak(WEAK)}], tool_choice: { type: process.env.FORCE ? "any" : "auto" }`),
    },
    "a higher threshold": {
      code: sending(weak("Gets a stock's price. Prices are in dollars. They lag by a minute.")),
      options: { minSentences: 4 },
    },
  },
});
