import { append } from "../../text/multimap.ts";
import { ANY_KEY, type Imported, type Skeleton, type Unit } from "./signs.ts";

export interface Use {
  readonly unit: Unit;
  /** Set if it is used as a type: the last name of `Import.A.B`, or else the import's own. */
  readonly typeName?: string;
}

/** Which units of one file rest on which. Names are matched by spelling, whatever their scope. */
export interface Ties {
  readonly skeleton: Skeleton;
  /** How far each unit that holds a telling word is from a request. */
  readonly telling: ReadonlyMap<Unit, number>;
  readonly setters: ReadonlyMap<string, readonly Unit[]>;
  readonly dependants: ReadonlyMap<Unit, readonly Unit[]>;
  readonly uses: ReadonlyMap<Imported, readonly Use[]>;
}

function settersOf(units: readonly Unit[]): Map<string, Unit[]> {
  const setters = new Map<string, Unit[]>();
  for (const unit of units) for (const name of new Set(unit.sets)) append(setters, name, unit);
  // A call may keep its arguments in the object that it is made on, or in what the function writes.
  const written = units.flatMap((unit) =>
    (setters.get(unit.calls ?? "")?.[0]?.sets ?? []).map((name) => ({ name, unit })),
  );
  for (const { name, unit } of written) append(setters, name, unit);
  return setters;
}

export function tie(skeleton: Skeleton, hopsIn: (unit: Unit) => number): Ties {
  const members = skeleton.statements.flatMap((statement) => statement.members);
  const units = [...skeleton.statements, ...members, ...members.flatMap(({ writes }) => writes)];
  const setters = settersOf(units);
  const byKey = new Map([[ANY_KEY, members]]);
  for (const unit of units) for (const key of unit.fields) append(byKey, key, unit);

  const dependants = new Map<Unit, Unit[]>();
  const uses = new Map<Imported, Use[]>();
  const telling = new Map<Unit, number>();

  function mention(unit: Unit, name: string, lastName?: string, isType = false): void {
    const imported = skeleton.imports.get(name);
    if (imported) append(uses, imported, { unit, typeName: isType ? (lastName ?? imported.name) : undefined });
    for (const setter of setters.get(name) ?? []) {
      append(dependants, setter, unit);
      // A class's own members, and code that names it as a type, use only the members whose keys they read.
      const isInside = unit.range[0] >= setter.range[0] && unit.range[0] < (setter.members.at(-1)?.range[1] ?? 0);
      if (!isInside && (!isType || unit.describes))
        for (const member of setter.members) append(dependants, member, unit);
    }
  }

  for (const unit of units) {
    const hops = hopsIn(unit);
    if (hops < Infinity) telling.set(unit, hops);
    for (const name of unit.variables) mention(unit, name);
    for (const type of unit.types) {
      const [name, lastName] = type.split(".");
      mention(unit, name!, lastName, true);
    }
    for (const key of unit.keys) for (const member of byKey.get(key) ?? []) append(dependants, member, unit);
    // Through `this`, each member may use what its class inherits.
    for (const member of unit.members) append(dependants, unit, member);
    for (const imported of unit.imports) append(uses, imported, { unit });
  }
  return { skeleton, telling, setters, dependants, uses };
}
