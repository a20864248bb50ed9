import type { Ref } from "../../evaluator/ref-types.ts";
import type { Versions } from "../../modules/project-types.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { Context } from "../adapter.ts";
import { CONVERTERS, convertZod, isZod, zodMajor, zodRoot, type ConverterOptions } from "../zod/index.ts";
import { asksForInput, classify, isPlainData } from "./given.ts";
import { converterMishaps, FAULTS, mishapAt, OUTCOMES } from "./mishaps.ts";
import { emptySchema, NOTHING, published, unread, type Published, type Publisher } from "./published.ts";

/** The versions of `@modelcontextprotocol/sdk` from which it does these things. */
const PIPES_AS_INPUT = "1.20.2";
const TAKES_OBJECTS = "1.22.0";
const READS_ZOD_4 = "1.23.0";
const REFUSES_OTHERS = "1.28.0";

/** How `McpServer` of the 1.x SDK publishes schemas. The Agent SDK holds a copy of it. */
export class Version1 implements Publisher {
  constructor(
    private readonly versions: Versions,
    /** What happens when Zod's converter throws. */
    private readonly outcome: string = OUTCOMES.listFails,
  ) {}

  input(given: Ref, context: Context): Published {
    switch (classify(given)) {
      case "none":
        return published(emptySchema(given.at, context));
      case "empty":
        return published(convertZod(given, this.emptyShapeConverters(), context));
      case "shape":
        return this.shape(given, context);
      case "zod":
        return this.wholeSchema(given, context);
      case "json":
        return this.refused(given, given, mishapAt(given, "definition", FAULTS.jsonForZod, ""), context);
      default:
        return unread(given, context);
    }
  }

  /** `server.tool()` takes only a shape, and reads any other object as annotations. */
  positionalInput(given: Ref, context: Context): Published {
    if (!isZod(given)) return this.input(given, context);
    if (zodRoot(given, context) === "unknown") return unread(given, context);
    const meant = convertZod(given, CONVERTERS.mcp1, context);
    return this.refused(given, meant, mishapAt(given, "definition", FAULTS.schemaForShape, ""), context);
  }

  output(given: Ref, context: Context): Published {
    const kind = classify(given);
    if (kind === "json" && this.versions.atLeast(REFUSES_OTHERS)) {
      return { ...NOTHING, mishaps: [mishapAt(given, "definition", FAULTS.jsonForZod, OUTCOMES.throws)] };
    }
    if (kind !== "zod" && kind !== "shape") return NOTHING;
    const root = zodRoot(given, context);
    if (root === "unknown") return NOTHING;
    if (root !== "object") {
      const mishap = mishapAt(given, "definition", FAULTS.notObject(root), "The `outputSchema` will not be published.");
      return { ...NOTHING, mishaps: [mishap] };
    }
    if (!this.versions.atLeast(READS_ZOD_4)) return NOTHING;
    const zod3 = { strictUnions: true, pipeStrategy: "output" } as const;
    const schema = convertZod(given, { zod3, zod4: { target: "draft-7" }, outcome: this.outcome }, context).data();
    return { schema, mishaps: converterMishaps(schema) };
  }

  private converters(): ConverterOptions[] {
    const pipesAsInput = this.versions.atLeast(PIPES_AS_INPUT);
    const zod4 = this.versions.atLeast(READS_ZOD_4) === false ? undefined : CONVERTERS.mcp1.zod4;
    return [
      ...(pipesAsInput === false ? [] : [{ ...CONVERTERS.mcp1, zod4, outcome: this.outcome }]),
      ...(pipesAsInput ? [] : [{ zod3: { strictUnions: true } }]),
    ];
  }

  /** The SDK makes the object of an empty shape with the newest Zod that it reads. */
  private emptyShapeConverters(): ConverterOptions[] {
    const isFour = this.versions.atLeast(READS_ZOD_4);
    return [...(isFour === false ? [] : [{ zod4: CONVERTERS.mcp1.zod4 }]), ...(isFour ? [] : [{ zod3: {} }])];
  }

  private shape(given: Ref, context: Context): Published {
    const fields = given.keys().map((key) => given.get(key));
    const majors = new Set(fields.filter(isZod).map((field) => zodMajor(field, context)));
    const readsFour = this.versions.atLeast(READS_ZOD_4);
    if (!majors.has(4)) return published(convertZod(given, this.converters(), context));
    if (readsFour === false)
      return unread(given, context, mishapAt(given, "schema", FAULTS.needsNewerSdk, OUTCOMES.empty));

    const outcome = readsFour ? OUTCOMES.throws : OUTCOMES.throwsOrEmpty;
    if (majors.has(3)) return unread(given, context, mishapAt(given, "schema", FAULTS.mixedMajors, outcome));
    const stray = fields.find(isPlainData);
    if (stray) return unread(given, context, mishapAt(stray, "definition", FAULTS.notZod, outcome));
    return published(convertZod(given, this.converters(), context));
  }

  private wholeSchema(given: Ref, context: Context): Published {
    const root = zodRoot(given, context);
    if (root === "unknown") return unread(given, context);
    if (zodMajor(given, context) === 4 && this.versions.atLeast(READS_ZOD_4) === false) {
      return this.emptied(given, mishapAt(given, "schema", FAULTS.needsNewerSdk, OUTCOMES.empty), context);
    }
    if (root !== "object") {
      return this.emptied(given, mishapAt(given, "schema", FAULTS.notObject(root), OUTCOMES.empty), context);
    }
    return this.versions.atLeast(TAKES_OBJECTS) === false
      ? unread(given, context, mishapAt(given, "definition", FAULTS.schemaForShape, OUTCOMES.listFails))
      : published(convertZod(given, this.converters(), context));
  }

  /** An empty schema is a fault only if there were parameters to lose. */
  private emptied(given: Ref, mishap: Mishap, context: Context): Published {
    const loses = asksForInput(convertZod(given, CONVERTERS.mcp1, context));
    return published(emptySchema(given.at, context), ...(loses ? [mishap] : []));
  }

  /** Older versions take a value of the wrong kind without a word, and publish no parameters. */
  private refused(given: Ref, meant: Ref, mishap: Mishap, context: Context): Published {
    const throws = this.versions.atLeast(REFUSES_OTHERS);
    if (throws) return unread(given, context, { ...mishap, outcome: OUTCOMES.throws });
    const outcome = throws === false ? OUTCOMES.empty : OUTCOMES.throwsOrEmpty;
    return published(emptySchema(given.at, context), ...(asksForInput(meant) ? [{ ...mishap, outcome }] : []));
  }
}
