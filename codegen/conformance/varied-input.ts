// Generated input seldom names a real record, and an example is always the same. A mix of the two is both varied and accepted.
import fc, { type Arbitrary } from "fast-check";
import type { Tool } from "../../runtime/contract/catalog.ts";
import type { Example } from "../../runtime/contract/definitions.ts";
import { isRecord } from "../../runtime/contract/schema.ts";
import { FROM_UPLOAD, setField } from "../example-links.ts";
import { validFor } from "./arbitraries.ts";
import type { Input } from "./example-input.ts";
import { ID_NAME } from "./isolation.ts";
import type { StoredRows } from "./stored-rows.ts";

const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const ENUM_VALUE = /^[a-z_]{2,30}$/;

/** A resource refuses most of the years that are generated. Every generated day exists in a leap year. */
const [YEAR_OF_DATE, LEAP_YEAR] = [/^\d{4}(?=-\d\d-\d\d)/, "2096"];

/** An example, and its input with the ids of real records. */
export interface Filled {
  example: Example;
  input: Input;
}

/** For each field, the chances in a hundred of a generated value, of one near the example's, and of another record's id. */
export interface Chances {
  generated: number;
  near: number;
  otherId: number;
}

type Edit = [path: string[], value: unknown];

export class VariedInput {
  readonly #dice: Iterator<number>;
  readonly #arbitraries = new Map<Tool, Arbitrary<unknown>>();
  /** In the order in which answers named them, which a seed repeats. The order of the ids themselves varies. */
  readonly #ids = new Set<string>();
  /** By id, each record as it was first seen. */
  readonly #atFirst = new Map<unknown, { table: string; row: Input }>();
  /** For the name of a field, an id that it has held. */
  readonly #models = new Map<string, string>();
  #stored: StoredRows = new Map();

  constructor(seed: number) {
    const [dice] = fc.sample(fc.infiniteStream(fc.nat()), { seed, numRuns: 1, unbiased: true });
    this.#dice = dice as Iterator<number>;
  }

  /** A whole number below `sides`. */
  roll(sides: number): number {
    return this.#dice.next().value % sides;
  }

  pick<Item>(items: Item[]): Item | undefined {
    return items[this.roll(items.length)];
  }

  /** Later inputs may name any stored record whose id was in a `value`. */
  learn(stored: StoredRows, value: unknown): void {
    this.#stored = stored;
    for (const [table, rows] of stored)
      for (const [id, row] of rows) if (!this.#atFirst.has(id)) this.#atFirst.set(id, { table, row });
    const json = JSON.stringify(value, (field, member) => {
      if (this.#atFirst.has(member)) this.#models.set(field, member);
      return member;
    });
    for (const id of json.match(UUIDS) ?? []) this.#ids.add(id);
  }

  /** The example's input with some fields changed or added. The tool's schema allows it. */
  of(tool: Tool, { example, input }: Filled, chances: Chances): Input {
    const arbitrary = this.#arbitraries.get(tool) ?? validFor(tool.input);
    this.#arbitraries.set(tool, arbitrary);
    const [generated] = fc.sample(arbitrary, { seed: this.roll(2 ** 31), numRuns: 1 });
    const links = new Map(Object.entries(example.from ?? {}));
    let varied = input;
    for (const [path, value] of this.#edits([], input, generated, chances)) {
      // Another file would have the wrong format, and a made-up key would name no record.
      const link = links.get(path.join("."));
      if (link && (link.startsWith(FROM_UPLOAD) || !this.#rowOf(value))) continue;
      const edited = structuredClone(varied);
      setField(edited, path.join("."), structuredClone(value));
      if (tool.validate(structuredClone(edited))) varied = edited;
    }

    // A field such as `expected_updated_at` comes from the same record as an id does, and must be as that record is now.
    const current = [...links].flatMap(([field, link]) => {
      const column = link.slice(link.lastIndexOf(".") + 1);
      const [idField = ""] = [...links].find(([, other]) => other === link.replace(/\w+$/, "id")) ?? [];
      const value = this.#rowOf(varied[idField])?.[column];
      return value && field in input ? [[field, value]] : [];
    });
    return { ...varied, ...Object.fromEntries(current) };
  }

  *#edits(path: string[], given: unknown, generated: unknown, chances: Chances): Iterable<Edit> {
    const happens = (what: keyof Chances) => this.roll(100) < chances[what];
    const within = (name: string | number, value: unknown, own = chances) =>
      this.#edits([...path, String(name)], value, (generated as Input | undefined)?.[name], own);
    const field = path.at(-1) ?? "";

    if (Array.isArray(given) && isRecord(given[0])) {
      for (const [index, item] of given.entries()) yield* within(index, item);
      if (!happens("generated")) return;
      // A further item, which differs from the first wherever it can, in case a field is unique.
      yield [[...path, String(given.length)], given[0]];
      yield* within(given.length, given[0], { ...chances, near: 100 });
    } else if (isRecord(given)) {
      const names = Object.keys({ ...given, ...(isRecord(generated) && generated) });
      for (const name of names.filter((name) => /^\w+$/.test(name) && !(name in Object.prototype)))
        yield* within(name, given[name]);
    } else if (this.#atFirst.has(given)) {
      if (happens("otherId") || !this.#rowOf(given)) yield [path, this.#idLike(given)];
    } else if (generated !== undefined && happens("generated")) {
      if (typeof generated !== "string") yield [path, generated];
      else if (ID_NAME.test(field)) yield [path, given ?? this.#idLike(this.#models.get(field))];
      else yield [path, generated.replace(YEAR_OF_DATE, LEAP_YEAR)];
    } else if (happens("near")) {
      if (typeof given === "string") yield [path, `${given}${this.roll(1000)}`];
      if (typeof given === "number" && given >= 1) yield [path, 1 + this.roll(Math.floor(given))];
    }
  }

  /**
   * Mostly it is the id of a record whose kind and status are those that the model had at first, since a tool that takes an
   * archived folder takes little else. Without a model, it is any record's.
   */
  #idLike(model: unknown): string | undefined {
    const { table, row = {} } = this.#atFirst.get(model) ?? {};
    const traits = Object.entries(row).filter(
      ([, value]) => typeof value === "string" && ENUM_VALUE.test(value),
    );
    const inTable = [...this.#ids].filter(
      (id) => this.#rowOf(id) && (!table || this.#atFirst.get(id)?.table === table),
    );
    const alike = inTable.filter((id) =>
      traits.every(([column, value]) => this.#rowOf(id)?.[column] === value),
    );
    return this.pick(alike.length > 0 && this.roll(5) > 0 ? alike : inTable);
  }

  #rowOf(id: unknown): Input | undefined {
    return this.#stored.get(this.#atFirst.get(id)?.table ?? "")?.get(id as string);
  }
}
