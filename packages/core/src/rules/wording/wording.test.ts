import { describe, expect, it } from "vitest";
import { hasCuesFor } from "./language.ts";
import { nearCopies } from "./near-copies.ts";
import { countSentences } from "./sentences.ts";
import { saysWhen } from "./when-cues.ts";
import { wordsOf } from "./words.ts";

describe("countSentences", () => {
  it.each([
    ["Gets a price", 1],
    ["Gets the price\r\nOf a stock\nIn dollars.", 1],
    ["Gets a price, e.g. AAPL, i.e. The last trade, approx. 5 min. late (cf. Yahoo vs. Google).", 1],
    ["Reads v1.2 of example.com/a.json for Acme Inc. and No. 5 of J. Smith in the U.S. Treasury.", 1],
    ["Obtém o preço, p. ex. PETR4, do Sr. Silva.", 1],
    ['Answers "is it up?" questions... and more.', 1],
    ["Lists cats, dogs, etc. Returns names.", 2],
    ["Returns up to 100. It is slow! Why? Nobody knows.", 4],
    ["gets a price. returns a number.", 2],
    ["Gets a price\n\nReturns a number", 2],
    ["Steps:\n1. Open it.\n2. Close it\n* Done", 4],
    ["Gets a price\nReturns: a number", 2],
    ["获取价格。以美元计！有延迟？", 3],
    ["कीमत लाता है। डॉलर में।", 2],
    ["ค้นหาราคาหุ้น ราคาเป็นดอลลาร์", 2],
    ["... ---", 0],
  ])("%j has %i", (text, count) => expect(countSentences(text, 9)).toBe(count));
});

describe("saysWhen", () => {
  it.each([
    "Use it once the size is agreed.",
    "Call\n  this before any other tool.",
    "Use for news and facts.",
    "**Best for:** single pages.",
    "Should be called after login.",
    "Only for refunds.",
    "If the user wants a quote, start with a draft.",
    "For edits, use the editor.",
    "Use `update_issue` for edits.",
    "Don’t use it for old prices.",
    "Use quando o usuário pedir o preço.",
    "Utilize esta ferramenta para cotações.",
    "Use-a sempre que faltar o preço.",
    "Úsala cuando pidan el precio.",
    "Llama a esta herramienta si falta el precio.",
    "No la uses para precios antiguos.",
  ])("finds it in %j", (text) => expect(saysWhen(text)).toBe(true));

  it.each([
    "Gets the stock price for a ticker.",
    "Run a pipeline for a project.",
    "Returns when the order was placed.",
    "Returns null if the order is missing.",
    "Use ISO format for dates.",
    "Lists the disk space used for backups.",
    "Returns the best price for a flight.",
    "Places a phone call to a number.",
    "Obtém o preço de uma ação para um cliente.",
    "Devuelve el precio si existe.",
  ])("finds none in %j", (text) => expect(saysWhen(text)).toBe(false));
});

describe("hasCuesFor", () => {
  it.each(["Run a manual job.", "Obtém o preço de uma ação.", "Obtiene el precio de una acción."])("knows %j", (text) =>
    expect(hasCuesFor(text)).toBe(true),
  );
  it.each([
    "Liefert den Kurs in Euro.",
    "Renvoie le prix de la commande.",
    "Restituisce il prezzo di una azione con la data.",
    "Geeft de prijs van een aandeel of fonds.",
    "Возвращает цену акции from API.",
    "使用 search API 获取股票的当前价格。",
  ])("doesn't know %j", (text) => expect(hasCuesFor(text)).toBe(false));
});

it("splits a name in any case style", () => {
  expect(wordsOf("getHTTPStatus2_for-URLs")).toEqual(["get", "http", "status", "2", "for", "urls"]);
});

it("finds the one copy among thousands of similar texts without comparing all pairs", () => {
  let reads = 0;
  const items = Array.from({ length: 3001 }, (_, id) => {
    const words = new Set(["list", "all", "shop", "page", "sort", "by", `thing${id === 3000 ? 7 : id}`]);
    const has = (word) => (reads++, Set.prototype.has.call(words, word));
    return { id, words: Object.assign(words, { has }) };
  });
  const pairs = [...nearCopies(items, 0.8, () => true)].map((pair) => pair.map(({ id }) => id));
  expect(pairs).toEqual([[3000, 7]]);
  expect(reads).toBeLessThan(items.length * 100);
});
