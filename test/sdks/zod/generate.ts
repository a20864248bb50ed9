import fc from "fast-check";

type Source = fc.Arbitrary<string>;

const oneOf = (text: string): Source => fc.constantFrom(...text.trim().split(/\s*\n\s*|\s{2,}/));
const chained = (start: Source, steps: Source, maxLength = 3): Source =>
  fc.tuple(start, fc.array(steps, { maxLength })).map(([first, rest]) => first + rest.join(""));

/** Fills each `$` of one of the templates. */
function filled(templates: string, part: Source): Source {
  return fc.tuple(oneOf(templates), fc.array(part, { minLength: 3, maxLength: 3 })).map(([template, parts]) => {
    let next = 0;
    return template.replace(/\$/g, () => parts[next++]);
  });
}

const TEXT_CHECKS = `.min(1)  .min(3, "short")  .max(9)  .length(4)  .nonempty()  .email()  .url()  .uuid()  .cuid()  .cuid2()
  .ulid()  .nanoid()  .emoji()  .base64()  .base64url()  .jwt()  .datetime()  .datetime({ offset: true })  .date()  .time()
  .datetime({ local: true, precision: 3 })  .time({ precision: 0 })  .duration()  .regex(/^a\\/[0-9]+/)  .regex(/^[a-z_]+\\.x/i)
  .startsWith("www/a.")  .endsWith("-b")  .includes("c+")  .trim()  .toLowerCase()  .describe("Text")`;
const NUMBER_CHECKS = `.int()  .min(1)  .max(100)  .gt(2)  .lt(50)  .gte(-1)  .lte(7.5)  .positive()  .negative()
  .nonnegative()  .nonpositive()  .multipleOf(2)  .step(5)  .finite()  .safe()  .describe("Amount")`;
const LEAVES = `z.boolean()  z.null()  z.any()  z.unknown()  z.never()  z.coerce.boolean()  z.literal("a")  z.literal(3)
  z.literal(true)  z.literal(null)  z.enum(["a", "b", "2"])  z.enum(["c"])  z.enum(["a", "b", "c"]).exclude(["b"])
  z.enum(["a", "b", "c"]).describe("Letter").extract(["c", "a"])  z.nativeEnum({ A: "x", B: "y" })  z.nativeEnum({ A: 0, 0: "A" })
  z.nativeEnum({ A: "x", B: 2 })  z.object({ a: z.string(), b: z.null() }).keyof()  z.string({ description: "Given" })
  z.string().default("x")  z.number().default(() => 2)  z.string().min(1).default("")  z.number().int().min(1).default(0)
  z.array(z.string()).default([])  z.boolean().catch(false)  z.object({ a: z.number() }).default({ a: 1 })
  z.enum(["a", "b"]).default("a").optional()  z.string().nullable().default(null)  z.union([z.literal(1), z.literal("b")])
  z.union([z.string(), z.number(), z.null()])  z.union([z.enum(["a"]), z.enum(["b", "a"])])  z.string().optional().refine((v) => !!v)
  z.string().transform((v) => v.length).pipe(z.number())  z.preprocess((v) => v ?? 1, z.number())  z.string().catch(() => "x")`;
const UNREPRESENTABLE = `z.date()  z.coerce.date()  z.bigint()  z.set(z.string())  z.map(z.string(), z.number())  z.undefined()
  z.void()  z.nan()  z.symbol()  z.custom()  z.instanceof(Date)  z.literal(undefined)  z.string().transform((v) => v)`;
const WRAPPERS = `.optional()  .optional()  .nullable()  .nullish()  .readonly()  .brand()  .array()  .describe("About")
  .describe("Other")  .refine(() => true)  .superRefine(() => {})  .optional().unwrap()`;
const OBJECT_METHODS = `.strict()  .passthrough()  .strip()  .catchall(z.number())  .partial()  .required()  .describe("Group")
  .extend({ a: z.boolean(), e: z.string().optional() })  .merge(z.object({ f: z.number() }).passthrough())  .pick({ a: true })
  .omit({ a: true })  .partial({ a: true })  .required({ a: true })`;
const CONTAINERS = `z.array($)  z.array($).min(1).max(4)  z.array($).length(2)  z.array($).nonempty()  z.tuple([$, $])
  z.tuple([$]).rest($)  z.tuple([])  z.record(z.string(), $)  z.record(z.enum(["k", "l"]), $)  z.record(z.string().min(2), $)
  z.record(z.number().int(), $)  z.union([$, $])  $.or($)  z.intersection($, $)  z.optional($)  z.nullable($)  z.lazy(() => $)
  z.discriminatedUnion("k", [z.object({ k: z.literal("x"), v: $ }), z.object({ k: z.literal("y") })])
  z.preprocess((v) => v, $)  z.object({ ...z.object({ p: $, q: $ }).partial().shape, r: $ })  z.object({ p: $ }).shape.p
  z.array($).element  z.union([...z.union([$, $]).options, $])  z.enum(z.enum(["m", "n"]).options)`;

const ONLY = {
  3: {
    text: `.ip()  .ip({ version: "v4" })  .cidr({ version: "v4" })`,
    leaves: `z.record(z.number())  z.set(z.number()).min(1).max(3)  z.function()  z.string().optional().pipe(z.string())
      z.string().refine(() => true).innerType()  z.custom((v) => typeof v === "string")  z.coerce.string()`,
    wrappers: `.transform((v) => v)  .promise()`,
    objects: `.deepPartial()`,
  },
  4: {
    text: `.lowercase()  .uuidv4()  .guid()  .ipv4()  .cidrv4()  .e164()  .xid()  .ksuid()  .check(z.minLength(2), z.regex(/z/))`,
    leaves: `z.email()  z.url().max(80)  z.uuid()  z.iso.date()  z.iso.datetime()  z.iso.time()  z.iso.duration()  z.int()  z.int32()
      z.uint32().max(9)  z.float32()  z.float64()  z.literal(["a", "b"])  z.literal([1, "a"])  z.literal([true, false])  z.json()
      z.enum({ A: 1, B: 2 })  z.stringbool()  z.file()  z.number().prefault(0)  z.string().prefault("x")
      z.partialRecord(z.enum(["a"]), z.int())  z.looseObject({ a: z.string() })  z.strictObject({})  z.tuple([z.int()], z.string())
      z.codec(z.string(), z.number(), { decode: Number, encode: String })  z.record(z.literal([1, 2]), z.string())
      z.string().transform((v) => v).default("x")  z.string().default(undefined)`,
    wrappers: `.meta({ title: "T", examples: [1] })  .nonoptional()  .check(() => {})`,
    objects: `.loose()  .safeExtend({ g: z.null() })`,
  },
};

function schemas(major: 3 | 4, names: string[]) {
  const only = ONLY[major];
  return fc.letrec<{ any: string; object: string }>((tie) => {
    const weighted = (weight: number, arbitrary: Source) => ({ weight, arbitrary });
    const leaf = fc.oneof(
      weighted(8, chained(fc.constant("z.string()"), oneOf(`${TEXT_CHECKS}\n${only.text}`))),
      weighted(6, chained(oneOf("z.number()  z.coerce.number()"), oneOf(NUMBER_CHECKS))),
      weighted(14, oneOf(`${LEAVES}\n${only.leaves}`)),
      weighted(1, oneOf(UNREPRESENTABLE)),
      ...names.map((name) => weighted(4, fc.constant(name))),
    );
    const both = filled("$.and($)  z.union([$, $]).and($)", tie("object"));
    const parts = [weighted(7, leaf), weighted(4, filled(CONTAINERS, tie("any"))), weighted(2, tie("object"))];
    const core = fc.oneof({ maxDepth: 3 }, ...parts, weighted(1, both));
    const literal = filled(
      `z.object({ a: $ })  z.object({ a: $, b: $ })  z.object({ c: $, a: $, "d/e": $ })`,
      tie("any"),
    );
    return {
      any: chained(core, oneOf(`${WRAPPERS}\n${only.wrappers}`), 2),
      object: chained(literal, oneOf(`${OBJECT_METHODS}\n${only.objects}`), 2),
    };
  });
}

/** Statements that end by declaring `schema`. Two constants before it may be used many times, and one is recursive. */
export function programs(major: 3 | 4, { ids = false } = {}): Source {
  const recursion = oneOf(`z.object({ next: z.lazy(() => tree).optional() })
    z.lazy(() => z.object({ kids: z.array(tree) }))
    z.lazy(() => z.union([z.string(), z.array(tree)])).describe("Tree")`);
  const id = ids ? fc.constantFrom("", '.meta({ id: "ID" })') : fc.constant("");
  const { any, object } = schemas(major, ["shared", "tree"]);
  return fc
    .tuple(schemas(major, []).any, id, recursion, fc.oneof(object, object, any))
    .map(
      ([shared, id, tree, schema]) =>
        `const shared = ${shared}${id};\nconst tree = ${tree};\nconst schema = ${schema};`,
    );
}
