import { testRule } from "../../../../../test/support/rule-tester.ts";
import { forcing, sending, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./require-when-to-use.ts";

const LONG = `"Finds one order by its number. Returns the status and the items. Old orders are archived."`;
const SHORT = `"Finds one order by its number."`;
const described = (text) => sending(tool("find_order", text));

testRule(rule, {
  valid: {
    "a sentence on when": sending(tool("find_order")),
    "a language without cues": described(`"Trouve une commande. Renvoie le statut et les articles. Elle est lente."`),
    "a hole that may say it": described("`Finds one order by its number. ${process.env.MORE}`"),
    "a lone forced tool": forcing(tool("find_order", LONG)),
    "what no-weak-description reports": { code: described(SHORT), alsoOn: ["no-weak-description"] },
    "what require-description reports": described(`"TODO: write the description"`),
  },
  invalid: {
    "three sentences, none on when": { code: described(`«${LONG}»`), preset: "strict", messageId: "noWhen" },
    "a short one, with no-weak-description off": { code: described(`«${SHORT}»`) },
    Portuguese: { code: described(`«"Busca um pedido pelo número. Retorna os itens. Não inclui pedidos antigos."»`) },
  },
});
