import type { AssignmentExpression, BinaryExpression, MemberExpression, Node, TemplateLiteral } from "oxc-parser";
import { walk } from "../modules/walk.ts";
import { bind, keyValue, setMember } from "./assignments.ts";
import { evaluateCall, evaluateTaggedTemplate } from "./calls.ts";
import { boolean, choose, lazy, whenReady } from "./choices.ts";
import { evaluateClass } from "./classes.ts";
import { ALWAYS, type Condition } from "./conditions.ts";
import { argumentsIn, newFunction } from "./functions.ts";
import { globalValue } from "./globals.ts";
import { importByValue } from "./imports.ts";
import type { Machine } from "./machine.ts";
import { member, memberByValue } from "./members.ts";
import { evaluateArray, evaluateObject } from "./objects.ts";
import { input, lost } from "./opaque.ts";
import { binary, concatenate, unary } from "./operators.ts";
import { select, testOf, withTestsMade } from "./postponed.ts";
import type { Scope } from "./scope.ts";
import { staticKey, unwrap } from "./syntax/nodes.ts";
import { fallsBack, nullish, truthy } from "./tests.ts";
import { withType } from "./types.ts";
import { MISSING, primitive, type Value, valueAt, via } from "./values.ts";

/** What an expression can be. The newest step of the result's trail is the expression itself. */
export function evaluate(m: Machine, node: Node, scope: Scope): Value {
  m.descend();
  const value = evaluateNode(m, node, scope);
  m.nesting--;
  return value;
}

/** The condition on which an expression is truthy. */
export function test(m: Machine, expression: Node, scope: Scope): Condition {
  const node = unwrap(expression);
  const { conditions } = m;
  m.descend();
  let holds: Condition;
  if (node.type === "UnaryExpression" && node.operator === "!") holds = conditions.not(test(m, node.argument, scope));
  else if (node.type === "LogicalExpression" && node.operator !== "??") {
    const left = test(m, node.left, scope);
    const isAnd = node.operator === "&&";
    const right = m.under(isAnd ? left : conditions.not(left), () => test(m, node.right, scope));
    holds = right === undefined ? left : isAnd ? conditions.and(left, right) : conditions.or(left, right);
  } else {
    const value = evaluate(m, node, scope);
    holds = testOf(m, [value], () => truthy(m, value));
  }
  m.nesting--;
  return holds;
}

/** A test as a value, which is put off for as long as part of the test is. */
function verdictOf(m: Machine, node: Node, scope: Scope): Value {
  const holds = test(m, node, scope);
  const place = scope.at(node);
  const isPostponed = holds > ALWAYS && [...m.conditions.atomsOf(holds)].some(({ postponed }) => postponed);
  return isPostponed ? lazy(m, place, () => boolean(withTestsMade(m, [holds])[0]!, place)) : boolean(holds, place);
}

export function readVariable(m: Machine, name: string, node: Node, scope: Scope): Value {
  const place = scope.at(node);
  const cell = scope.find(name);
  if (!cell) return (name === "arguments" && argumentsIn(m, scope, place)) || globalValue(m, name, place);
  const { value, foreign } = cell;
  return via(foreign ? choose(foreign.untouched, value, foreign.value) : value, place);
}

/** Whether an earlier `?.` lets the whole chain give `undefined`. */
export function isOptionalChain(node: Node): boolean {
  for (let link = node; ;) {
    if (link.type === "TSNonNullExpression") link = link.expression;
    else if (link.type !== "MemberExpression" && link.type !== "CallExpression") return false;
    else if (link.optional) return true;
    else link = link.type === "MemberExpression" ? link.object : link.callee;
  }
}

function evaluateMember(m: Machine, node: MemberExpression, scope: Scope): Value {
  const owner = evaluate(m, node.object, scope);
  const key = staticKey(node.property, node.computed);
  const optional = isOptionalChain(node);
  if (key !== undefined) return member(m, owner, key, scope.at(node), optional);
  return memberByValue(m, owner, evaluate(m, node.property, scope), scope.at(node), optional);
}

export function evaluateTemplate(
  m: Machine,
  node: TemplateLiteral,
  scope: Scope,
  form: "cooked" | "raw" = "cooked",
): Value {
  const place = scope.at(node);
  const parts = node.quasis.flatMap(({ value }, index) => {
    const text = primitive(form === "raw" ? value.raw.replaceAll("\r\n", "\n") : (value.cooked ?? value.raw), place);
    const hole = node.expressions[index];
    return hole ? [text, evaluate(m, hole, scope)] : [text];
  });
  return parts.length === 1 ? parts[0]! : arrivedAt(concatenate(m, parts, place), node, scope);
}

/** Makes the node the newest step of the trail. */
function arrivedAt(value: Value, node: Node, scope: Scope): Value {
  const isThere = value.node === node && value.term.kind !== "choice" && !value.property;
  return isThere ? value : via(value, scope.at(node));
}

/** A long `a + b + c …` is as deep as it is long, so it is walked without recursion. */
function evaluateBinary(m: Machine, node: BinaryExpression, scope: Scope): Value {
  const chain = [node];
  for (let { left } = node; left.type === "BinaryExpression"; { left } = left as BinaryExpression) {
    chain.push(left as BinaryExpression);
  }
  const first = evaluate(m, chain.at(-1)!.left, scope);
  const result = chain.reduceRight(
    (left, link) => binary(m, link.operator, left, evaluate(m, link.right, scope), scope.at(link)),
    first,
  );
  return arrivedAt(result, node, scope);
}

/** `left && right`, `left || right` or `left ?? right`. */
function shortCircuit(m: Machine, operator: string, left: Value, right: () => Value): Value {
  const goesOn = (): Condition => {
    if (operator === "&&") return truthy(m, left);
    return fallsBack(m, left, operator === "??" ? nullish : (_, value) => m.conditions.not(truthy(m, value)));
  };
  // A falsy value has no content, so `...(flag && { … })` adds nothing where the flag is off.
  const kept = (): Value => (operator === "&&" && left.term.kind !== "primitive" ? falsyForm(m, left) : left);
  return select(m, left, goesOn, right, kept);
}

function falsyForm(m: Machine, value: Value): Value {
  return whenReady(m, [value], value, () =>
    choose(nullish(m, value), primitive(undefined, value), primitive(false, value)),
  );
}

function evaluateAssignment(m: Machine, node: AssignmentExpression, scope: Scope): Value {
  const assign = (value: Value): Value => {
    bind(m, node.left, value, scope, "assign", node);
    return value;
  };
  const right = (): Value => evaluate(m, node.right, scope);
  if (node.operator === "=") return assign(right());
  const operator = node.operator.slice(0, -1);
  const left = evaluate(m, node.left, scope);
  if (["&&", "||", "??"].includes(operator)) return shortCircuit(m, operator, left, () => assign(right()));
  return assign(binary(m, operator, left, right(), scope.at(node)));
}

function evaluateDelete(m: Machine, operand: Node, scope: Scope): Value {
  const node = unwrap(operand);
  const place = scope.at(node);
  if (node.type === "MemberExpression") {
    const owner = evaluate(m, node.object, scope);
    setMember(m, owner, keyValue(m, node.property, node.computed, scope), valueAt(MISSING, place), place);
  }
  return primitive(true, place);
}

function evaluateNode(m: Machine, node: Node, scope: Scope): Value {
  switch (node.type) {
    case "Literal":
      if ("regex" in node && node.regex) return valueAt({ kind: "regexp", ...node.regex }, scope.at(node));
      if ("bigint" in node && node.bigint) return lost("is a BigInt", scope.at(node));
      return primitive(node.value as string, scope.at(node));
    case "Identifier":
      return readVariable(m, node.name, node, scope);
    case "MemberExpression":
      return evaluateMember(m, node, scope);
    case "CallExpression":
    case "NewExpression":
      return arrivedAt(evaluateCall(m, node, scope), node, scope);
    case "ObjectExpression":
      return evaluateObject(m, node, scope);
    case "ArrayExpression":
      return evaluateArray(m, node, scope);
    case "TemplateLiteral":
      return evaluateTemplate(m, node, scope);
    case "TaggedTemplateExpression":
      return arrivedAt(evaluateTaggedTemplate(m, node, scope), node, scope);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
    case "FunctionDeclaration":
      return newFunction(m, node, scope);
    case "ClassExpression":
    case "ClassDeclaration":
      return evaluateClass(m, node, scope);
    case "ThisExpression":
    case "Super": {
      const { self } = scope.activation;
      return self ? via(self, scope.at(node)) : input("is `this` of a function", scope.at(node));
    }
    case "BinaryExpression":
      return evaluateBinary(m, node as BinaryExpression, scope);
    case "LogicalExpression": {
      const result = shortCircuit(m, node.operator, evaluate(m, node.left, scope), () =>
        evaluate(m, node.right, scope),
      );
      return via(result, scope.at(node));
    }
    case "ConditionalExpression": {
      const verdict = verdictOf(m, node.test, scope);
      const yes = (): Value => evaluate(m, node.consequent, scope);
      return via(
        select(
          m,
          verdict,
          () => truthy(m, verdict),
          yes,
          () => evaluate(m, node.alternate, scope),
        ),
        scope.at(node),
      );
    }
    case "UnaryExpression":
      if (node.operator === "delete") return evaluateDelete(m, node.argument, scope);
      return arrivedAt(unary(m, node.operator, evaluate(m, node.argument, scope), scope.at(node)), node, scope);
    case "UpdateExpression": {
      const before = evaluate(m, node.argument, scope);
      const after = binary(m, node.operator[0]!, before, primitive(1, scope.at(node)), scope.at(node));
      bind(m, node.argument, after, scope, "assign", node);
      return node.prefix ? after : before;
    }
    case "AssignmentExpression":
      return evaluateAssignment(m, node, scope);
    case "SequenceExpression":
      return node.expressions.map((expression) => evaluate(m, expression, scope)).at(-1)!;
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSTypeAssertion":
      return withType(m, evaluate(m, node.expression, scope), node.typeAnnotation, scope);
    case "TSNonNullExpression":
    case "TSInstantiationExpression":
    case "ParenthesizedExpression":
    case "ChainExpression":
      return evaluate(m, node.expression, scope);
    case "AwaitExpression":
      return evaluate(m, node.argument, scope);
    case "YieldExpression": {
      const value = node.argument && evaluate(m, node.argument, scope);
      return value && scope.activation.awaitsByYield ? value : input("is sent to a generator", scope.at(node));
    }
    case "ImportExpression":
      return importByValue(m, evaluate(m, node.source, scope), scope.at(node), "import");
    case "JSXElement":
    case "JSXFragment":
      return evaluateMarkup(m, node, scope);
    default:
      return input("is written in a form that is not followed", scope.at(node));
  }
}

/** Markup has no value to follow, but the expressions in it may hold tools and requests. */
function evaluateMarkup(m: Machine, element: Node, scope: Scope): Value {
  walk(element, (node) => {
    if (node.type === "JSXExpressionContainer") evaluate(m, node.expression, scope);
    return node.type.startsWith("JSX") && node.type !== "JSXExpressionContainer";
  });
  return input("is markup", scope.at(element));
}
