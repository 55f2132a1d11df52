import type { Batch } from "../batch.ts";
import type { Values } from "../kinds/shape.ts";
import { sourceIdOf } from "../match/ids.ts";
import { caseless } from "../match/text.ts";
import type { Tally } from "../tally.ts";
import type { Found, Way } from "./look-up.ts";

/** What the batches that have been checked would have written. A later batch finds none of it in the database. */
class Checked {
  /** By unique key, the id of the record that would hold it. */
  readonly holders = new Map<string, string>();
  /** The stored records that would have changed, and so may have given up a key. */
  readonly updated = new Set<string>();
  /** By id, the new records of a resource whose rows may refer to each other. */
  readonly created = new Map<string, Values>();
  readonly #found = new Map<string, Omit<Found, "text">[]>();

  /** Lets later rows refer to this record. */
  file(row: Values, nameField = ""): void {
    const [id, source_id] = [row.id as string, row._source_id as string | null];
    const texts = { source_id: sourceIdOf(source_id), external_id: row.external_id, name: row[nameField] };
    for (const [way, text] of Object.entries(texts) as [Way, unknown][]) {
      if (typeof text !== "string") continue;
      const key = way === "name" ? `name ${caseless(text)}` : `id ${text}`;
      const found = { way, id, source_id };
      if (!this.#found.get(key)?.push(found)) this.#found.set(key, [found]);
    }
  }

  named(text: string): Found[] {
    const keys = [`id ${text}`, `name ${caseless(text)}`];
    return keys.flatMap((key) => this.#found.get(key)?.map((found) => ({ ...found, text })) ?? []);
  }
}

const byCheck = new WeakMap<Tally, Checked>();

/** The batches of one check share their tally. */
export function checkedSoFar({ tally }: Pick<Batch, "tally">): Checked {
  const checked = byCheck.get(tally) ?? new Checked();
  byCheck.set(tally, checked);
  return checked;
}
