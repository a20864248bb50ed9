export { zodAdapter } from "./adapter.ts";
export { convertZod, zodRoot, type ZodRoot } from "./convert.ts";
export { CONVERTERS, type ConverterOptions, type Zod3Options, type Zod4Options } from "./converters.ts";
export { isZod, isZodShape, zodMajor } from "./release.ts";
