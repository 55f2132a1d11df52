import { randomUUID } from "node:crypto";
import { groupedBy } from "svc/internal/text";
import type { Entry, Values } from "../kinds/shape.ts";
import { sourceIdOf } from "../match/ids.ts";
import { caseless } from "../match/text.ts";
import type { Link, Target } from "./targets.ts";

const folded = (texts: unknown[]) =>
  texts.flatMap((text) => (typeof text === "string" && text !== "" ? caseless(text) : []));

export interface StandIns {
  /** Undefined unless exactly one row of the level has the name that this one gives. */
  get(values: Values, link: Link): string | undefined;
  settle(rows: Values[]): void;
}

/** The references by which a resource's records point at others of their kind. */
export class Tree {
  readonly links: Link[];
  readonly #name: string;

  constructor({ resource, name = "" }: Target, links: Link[]) {
    this.links = links.filter(({ target }) => target?.resource === resource);
    this.#name = name;
  }

  /** The texts by which other rows may refer to this one. */
  #namesOf(values: Values): string[] {
    return folded([values.source_id, values.external_id, values[this.#name]]);
  }

  /**
   * New rows that refer to themselves, or to each other in a circle, have no ids yet. Each gets a stand-in for the id that
   * it needs, which `settle` replaces just before the rows are written together.
   */
  standInsFor(level: Entry[]): StandIns {
    const wanted = new Map<unknown, string>();
    let byName: Map<string, string[]> | undefined;
    return {
      get: (values, { text, source }) => {
        byName ??= groupedBy(
          level.flatMap((entry) => [...new Set(this.#namesOf(entry.values))]),
          (name) => name,
        );
        const name = folded([values[source], values[text]]).find((one) => byName?.get(one)?.length === 1);
        if (name === undefined) return undefined;
        const id = randomUUID();
        wanted.set(id, name);
        return id;
      },
      settle: (rows) => {
        if (wanted.size === 0) return;
        const namesOf = (row: Values) => this.#namesOf({ ...row, source_id: sourceIdOf(row._source_id) });
        const ids = new Map(rows.flatMap((row) => namesOf(row).map((name) => [name, row.id])));
        for (const row of rows)
          for (const { name } of this.links) row[name] = ids.get(wanted.get(row[name]) ?? "") ?? row[name];
      },
    };
  }

  /** Each row is on a later level than those that it names. Rows in a circle, and those below them, come last. */
  levelsOf<Any extends Entry>(entries: Any[]): Any[][] {
    if (this.links.length === 0) return [entries];
    const unplaced = new Map<string, number>();
    for (const { values } of entries)
      for (const name of new Set(this.#namesOf(values))) unplaced.set(name, (unplaced.get(name) ?? 0) + 1);

    const waiters = new Map<string, Any[]>();
    const waits = new Map<Any, number>();
    for (const entry of entries) {
      const own = this.#namesOf(entry.values);
      const wanted = this.links.flatMap(
        ({ text, source }) =>
          folded([entry.values[source], entry.values[text]]).find((name) => unplaced.has(name)) ?? [],
      );
      for (const name of new Set(wanted.filter((one) => !own.includes(one)))) {
        if (!waiters.get(name)?.push(entry)) waiters.set(name, [entry]);
        waits.set(entry, (waits.get(entry) ?? 0) + 1);
      }
    }

    const countDown = <Key>(counts: Map<Key, number>, key: Key) => {
      const left = (counts.get(key) as number) - 1;
      return left === 0 ? counts.delete(key) : !counts.set(key, left);
    };
    const levels: Any[][] = [];
    for (let level = entries.filter((entry) => !waits.has(entry)); level.length > 0; ) {
      levels.push(level);
      level = level
        .flatMap(({ values }) => [...new Set(this.#namesOf(values))])
        .filter((name) => countDown(unplaced, name))
        .flatMap((name) => waiters.get(name) ?? [])
        .filter((entry) => countDown(waits, entry))
        .sort((a, b) => a.line - b.line);
    }
    return waits.size > 0 ? [...levels, [...waits.keys()]] : levels;
  }
}
