import type { Node } from "oxc-parser";
import type { Site, Trail } from "../../evaluator/data.ts";
import { type Place, type Source, textOf } from "../../modules/source.ts";
import { stepsOf } from "../../records/trail.ts";
import { type Binding, bindingOf } from "./bindings.ts";
import { ancestorsOf, contains, isEntrySpread, keyOf, outermost, parentOf, unwrap } from "./syntax.ts";

/** A variable's name and the keys below it. A module's default export, like a data file's root, has no name. */
interface Path {
  readonly keys: readonly string[];
  readonly imported?: boolean;
}

const below = (path: Path | undefined, key: string | undefined): Path | undefined =>
  path && key !== undefined ? { ...path, keys: [...path.keys, key] } : undefined;

const importedPath = (name: string): Path => ({ keys: name === "default" ? [] : [name], imported: true });

/** Past this many aliases, they are taken to be a cycle. */
const MAX_ALIASES = 32;

function pathOfBinding(source: Source, binding: Binding, name: string, depth: number): Path | undefined {
  const { declaration } = binding;
  if (binding.isParameter || binding.isWritten) return undefined;
  if (declaration.type === "ImportSpecifier") {
    const { imported } = declaration;
    return importedPath(imported.type === "Identifier" ? imported.name : imported.value);
  }
  if (declaration.type.startsWith("Import")) return importedPath("default");
  if (declaration.type !== "VariableDeclarator") return { keys: [name] };

  const init = declaration.init ? pathOfRead(source, declaration.init, depth + 1) : undefined;
  if (declaration.id === binding.id) return init ?? { keys: [name] };
  const pattern = [...ancestorsOf(source, binding.id)].filter((node) => contains(declaration.id, node)).reverse();
  if (pattern.some(({ type }) => type !== "Property" && type !== "ObjectPattern" && type !== "VariableDeclarator")) {
    return undefined;
  }
  return pattern.filter(({ type }) => type === "Property").reduce((path, node) => below(path, keyOf(node)), init);
}

/** What an expression reads, if it always reads the same place. */
function pathOfRead(source: Source, expression: Node, depth = 0): Path | undefined {
  const node = unwrap(expression);
  if (depth > MAX_ALIASES) return undefined;
  if (node.type === "ThisExpression") return { keys: ["this"] };
  if (node.type === "MemberExpression") return below(pathOfRead(source, node.object, depth + 1), keyOf(node));
  if (node.type === "CallExpression") {
    return node.callee.type === "Identifier" && node.callee.name === "require" ? importedPath("default") : undefined;
  }
  const binding = bindingOf(source, node);
  return binding && node.type === "Identifier" ? pathOfBinding(source, binding, node.name, depth) : undefined;
}

/** Where an expression is kept, if nothing else can be there. */
function pathOfHome(source: Source, expression: Node): Path | undefined {
  const node = outermost(source, expression);
  const parent = parentOf(source, node);
  const holder = parent && parentOf(source, parent);
  switch (parent?.type) {
    case "Property":
      return holder && below(pathOfHome(source, holder), keyOf(parent));
    case "ArrayExpression":
      return below(pathOfHome(source, parent), String((parent.elements as Node[]).indexOf(node)));
    case "SpreadElement":
      return holder?.type === "ObjectExpression" ? pathOfHome(source, holder) : undefined;
    case "VariableDeclarator":
      if (parent.id.type !== "Identifier" || bindingOf(source, parent.id)?.isWritten) return undefined;
      return { keys: [parent.id.name] };
    case "TSEnumMember": {
      const owner = [...ancestorsOf(source, parent)].find((ancestor) => ancestor.type === "TSEnumDeclaration");
      return owner && { keys: [owner.id.name, textOf({ source, node: parent.id })] };
    }
    case "PropertyDefinition":
      return parent.readonly ? below({ keys: ["this"] }, keyOf(parent)) : undefined;
    case "AssignmentExpression": {
      const match = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(textOf({ source, node: parent.left }));
      return match ? { keys: match[1] ? [match[1]] : [] } : undefined;
    }
    case "ExportDefaultDeclaration":
    case "ExpressionStatement":
      return { keys: [] };
    default:
      return undefined;
  }
}

function samePath(read: Path | undefined, home: Path | undefined): boolean {
  if (!read || !home) return false;
  const isRead = (keys: readonly string[]): boolean => JSON.stringify(keys) === JSON.stringify(read.keys);
  // `export default settings` hides the variable's name.
  return isRead(home.keys) || (Boolean(read.imported) && isRead(home.keys.slice(1)));
}

const isModuleLink = ({ node }: Place): boolean => /^(?:Import|Export)/.test(node.type);

/** Whether `newer` can give nothing but the value of `older`. */
function isDirect(older: Place, newer: Trail, key: Site["key"]): boolean {
  const { source, node } = newer;
  if (unwrap(node) === unwrap(older.node)) return true;
  if (node.type === "SpreadElement" && unwrap(node.argument) === unwrap(older.node)) return true;
  // A name may change on its way through modules, but it stays the same variable.
  if (newer.from && isModuleLink(newer.from))
    return Boolean(pathOfRead(source, node) && pathOfHome(older.source, older.node));
  const isEntry = node.type === "SpreadElement" && isEntrySpread(source, node);
  const read = isEntry ? below(pathOfRead(source, node.argument), key?.toString()) : pathOfRead(source, node);
  return samePath(read, pathOfHome(older.source, older.node)) || samePath(read, pathOfRead(older.source, older.node));
}

/**
 * The value's origin, then each read that can give nothing else. It ends at the first conditional, parameter or
 * call, so to replace one of them never loses another value.
 */
export function directSteps(site: Site): Trail[] {
  const steps = stepsOf(site.trail)
    .filter((step) => !step.from || (!isModuleLink(step) && step.node.type !== "Property"))
    .reverse();
  const fork = steps.findIndex((step, index) => index > 0 && !isDirect(steps[index - 1] ?? step, step, site.key));
  return fork < 0 ? steps : steps.slice(0, fork);
}
