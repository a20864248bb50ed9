export { zodAdapter } from "./adapter.ts";
export { convertZod, zodRoot, type ZodRoot } from "./convert.ts";
export { ANY_CONVERTER, CONVERTERS, type ConverterOptions } from "./converters.ts";
export { isZod, isZodShape, zodMajor } from "./release.ts";
