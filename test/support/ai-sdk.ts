import { describe, expect, test } from "vitest";
import { lintFiles } from "./project.ts";
import { bodySentBy, expectSameWire, type Sdk } from "./wire.ts";

const NAMES = [
  "generateText",
  "streamText",
  "generateObject",
  "tool",
  "jsonSchema",
  "zodSchema",
  "Output",
  "wrapLanguageModel",
  "defaultSettingsMiddleware",
  "customProvider",
  "createProviderRegistry",
];
const MODELS = [
  "sonnet-4-20250514",
  "haiku-4-5",
  "sonnet-4-6",
  "opus-4-8",
  "opus-5",
  "haiku-5-5",
  "fable-5-1",
  "fable-5-2",
  "opus-5-5",
  "sonnet-5-5",
  "opus-5-6",
  "mythos-5-1",
];

export interface Installed {
  readonly ai: Record<string, unknown>;
  readonly z: unknown;
  /** Of `ai`, `zod` and the provider's package. */
  readonly versions: Readonly<Record<string, string>>;
  /** The provider's specifier, the name of its factory, and the factory. */
  readonly provider: readonly [string, string, unknown];
}

const SCHEMA = `z.object({ id: z.string().describe("The order."), count: z.number().optional() })`;

function setUp({ ai, z, versions, provider: [specifier, factory, create] }: Installed) {
  const isConverse = specifier === "@ai-sdk/amazon-bedrock";
  const major = Number.parseInt(versions.ai!);
  const sdk: Sdk = {
    versions,
    imports: `import { ${NAMES.join(", ")} } from "ai"; import { z } from "zod"; import { ${factory} } from "${specifier}";`,
    bindings: { ...Object.fromEntries(NAMES.map((name) => [name, ai[name]])), z, [factory]: create },
  };
  const idOf = (model: string) => `${specifier.includes("bedrock") ? "us.anthropic." : ""}claude-${model}`;
  const toolOf = (schema = SCHEMA, more = "") =>
    `tool({ description: "Finds it.", ${major < 5 ? "parameters" : "inputSchema"}: ${schema}, ${more} })`;
  const thinks = (type: string) => {
    const mode = `{ type: "${type}"${type === "enabled" ? ", budgetTokens: 2048" : ""} }`;
    return `providerOptions: { ${isConverse ? "bedrock: { reasoningConfig" : "anthropic: { thinking"}: ${mode} } }`;
  };
  const call = (settings: string, model = "sonnet-4-5", name = "generateText") =>
    `const provider = ${factory}({}); const model = provider("${idOf(model)}");
    await ${name}({ model, prompt: "Hi", maxRetries: 0, ${settings} })${name === "streamText" ? ".consumeStream()" : ""};`;
  return {
    sdk,
    major,
    isConverse,
    idOf,
    toolOf,
    thinks,
    call,
    tools: `tools: { find: ${toolOf()}, "other.one": ${toolOf()} }`,
  };
}

/** Compares forcing and thinking, model by model, with what this provider really sends. */
export function describeForcing(installed: Installed): void {
  const { sdk, major, isConverse, thinks, call, tools } = setUp(installed);
  const [specifier] = installed.provider;
  const isOwn = specifier === "@ai-sdk/anthropic";
  const version = installed.versions[specifier.replace(/bedrock\/anthropic$/, "bedrock")];

  describe(`${specifier} ${version}`, () => {
    test.each(MODELS)("forcing on %s", async (model) => {
      await expectSameWire(call(`${tools}, toolChoice: "required"`, model), sdk);
      await expectSameWire(
        call(`${tools}, toolChoice: "required", ${thinks("enabled")}`, model),
        sdk,
        isOwn || isConverse ? [] : ["thinking"],
      );
      if (!isConverse)
        await expectSameWire(call(`${tools}, toolChoice: { type: "tool", toolName: "find" }`, model), sdk);
      if (major > 5) await expectSameWire(call(thinks("disabled"), model), sdk, ["thinking"]);
    });

    test.each(MODELS)("an object from %s", async (model) => {
      const open =
        isOwn || major < 5 || (isConverse && /sonnet-4-6|haiku-4-5/.test(model))
          ? []
          : ["choice", "forced", "tools", "thinking"];
      const asks = (settings: string) =>
        expectSameWire(call(`schema: ${SCHEMA}, ${settings}`, model, "generateObject"), sdk, open);
      await asks("");
      await asks(thinks("enabled"));
    });
  });
}

/** Compares tools and settings with what this release of the SDK really sends. */
export function describeTools(installed: Installed): void {
  const { sdk, major, isConverse, idOf, toolOf, thinks, call, tools } = setUp(installed);
  const prefix = major < 5 ? "experimental_" : "";
  const cached = toolOf(SCHEMA, `providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } }`);
  const forced = `${tools}, toolChoice: "required"`;
  const SAME = {
    "Zod schemas": `tools: { a: ${toolOf(`z.object({ at: z.tuple([z.number()]), n: z.number().int().default(1), more: z.object({}) })`)} }`,
    "a union at the root": `tools: { a: ${toolOf(`z.union([z.strictObject({ id: z.string() }), z.strictObject({})])`)} }`,
    "wrapped schemas": `tools: { a: ${toolOf(`zodSchema(${SCHEMA})`)}, b: ${toolOf(`jsonSchema({ type: "object", properties: {} })`)} }`,
    "a name of its own": `tools: { a: ${toolOf(SCHEMA, `name: "b"`)} }`,
    "a list of tools": `tools: [${toolOf()}]`,
    "a spread tool": `tools: { a: { ...${toolOf()}, description: "Another." } }`,
    "five breakpoints": `tools: { ${[..."abcde"].map((key) => `${key}: ${cached}`).join(", ")} }`,
    examples: `tools: { a: ${toolOf(SCHEMA, `inputExamples: [{ input: { id: "7" } }]`)} }`,
    "a deferred tool": `tools: { a: ${toolOf(SCHEMA, "providerOptions: { anthropic: { deferLoading: true } }")} }`,
    "no calls": `${tools}, toolChoice: "none"`,
    "forcing with no tools": `toolChoice: "required"`,
    "a choice under the API's key": `${tools}, tool_choice: { type: "any" }`,
    "active tools": `${forced}, ${prefix}activeTools: ["find"]`,
    "a step's choice": `${forced}, ${prefix}prepareStep: ({ stepNumber }) => (stepNumber === 0 ? { toolChoice: "auto" } : undefined)`,
    "a step that changes nothing": `${forced}, ${prefix}prepareStep: async () => ({})`,
    "thinking from middleware": `${tools}, model: wrapLanguageModel({ model, middleware: defaultSettingsMiddleware({ settings: { ${thinks("enabled").replace("providerOptions", major < 5 ? "providerMetadata" : "$&")} } }) })`,
    "a custom provider": `${forced}, model: customProvider({ languageModels: { big: provider("${idOf("opus-5-5")}") } }).languageModel("big")`,
    "a registry": `${forced}, model: createProviderRegistry({ ours: provider }).languageModel("ours:${idOf("opus-5-5")}")`,
  };
  const THROWN = {
    "plain JSON Schema": `tools: { a: ${toolOf(`{ type: "object", properties: {} }`)} }`,
    "a raw shape": `tools: { a: ${toolOf("{ id: z.string() }")} }`,
    "the choice `any`": `${tools}, toolChoice: "any"`,
    ...(major < 5
      ? { "`inputSchema`": `tools: { a: tool({ inputSchema: ${SCHEMA} }) }` }
      : { "a date": `tools: { a: ${toolOf("z.object({ at: z.date() })")} }` }),
  };
  const faultsIn = (code: string) =>
    lintFiles({ "main.js": sdk.imports + code.replace("other.one", "other") }, sdk).filter(({ ruleId }) =>
      ruleId.startsWith("valid-"),
    );

  describe(`ai ${installed.versions.ai} with ${installed.provider[0]}`, () => {
    test.each(Object.entries(SAME))("%s", (_name, settings) => expectSameWire(call(settings), sdk));

    test("streamText", () => expectSameWire(call(forced, "opus-5-5", "streamText"), sdk));

    test.each(["sonnet-4-20250514", "sonnet-4-6", "opus-5-6"])("a strict tool on %s", async (model) => {
      const isRepaired = major === 7 && model === "opus-5-6";
      const code = call(`tools: { a: ${toolOf(SCHEMA, "strict: true")} }`, model);
      await expectSameWire(code, sdk, isConverse || isRepaired ? ["strict"] : []);
    });

    test.each(Object.entries(THROWN))("%s throws, and is reported", async (_name, settings) => {
      expect(await bodySentBy(call(settings), sdk)).toBeUndefined();
      expect(faultsIn(call(settings))).toHaveLength(1);
    });

    if (isConverse) return;
    test.each(["sonnet-4-20250514", "sonnet-4-6"])("Output.object on %s", (model) =>
      expectSameWire(
        call(`${major < 6 ? "experimental_" : ""}output: Output.object({ schema: ${SCHEMA} })`, model),
        sdk,
      ),
    );

    const create = installed.provider[2] as () => { tools: object };
    const ownTools = Object.keys(create().tools).filter((name) => /_\d{8}$/.test(name));
    test.each(ownTools)("the provider's own %s, under another key", async (name) => {
      const settings = name.startsWith("advisor") ? `{ model: "claude-opus-5" }` : "{}";
      const code = call(`tools: { mine: provider.tools.${name}(${settings}) }`, "opus-5");
      await expectSameWire(code, sdk);
      const isKeySent = (await bodySentBy(code, sdk))!.tools[0].name === "mine";
      expect(faultsIn(code).map(({ ruleId }) => ruleId)).toEqual(isKeySent ? ["valid-builtin-tool"] : []);
    });

    test.each([`{ type: "auto" }`, `{ type: "any" }`, `{ type: "tool", name: "find" }`])(
      "%s forces no name, and is reported",
      async (choice) => {
        const code = call(`${tools}, toolChoice: ${choice}`);
        expect((await bodySentBy(code, sdk))?.tool_choice).toEqual({ type: "tool" });
        expect(faultsIn(code)).toHaveLength(1);
      },
    );

    test.runIf(major >= 5)("`parameters` is dropped, and is reported", async () => {
      const code = call(`tools: { a: tool({ parameters: ${SCHEMA} }) }`);
      expect((await bodySentBy(code, sdk))?.tools[0].input_schema.properties).toEqual({});
      expect(faultsIn(code)).toHaveLength(1);
    });

    test.runIf(major >= 5)("a tool with no schema is reported where its root has no type", async () => {
      const code = call(`tools: { a: tool({ description: "Finds it." }) }`);
      const { type } = (await bodySentBy(code, sdk))!.tools[0].input_schema;
      expect(faultsIn(code)).toHaveLength(type ? 0 : 1);
    });
  });
}
