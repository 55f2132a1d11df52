import type { Entry } from "../kinds/shape.ts";

/** What the reader, which has seen the whole file, tells the matching about an entry. */
export interface Marks {
  /** In one of our own exports, the id of the record that it was. */
  ownId?: string;
  /** For a row without an id. Rows that say the same differ in it by their number among those. */
  fingerprint?: string;
  /** What it shares with another row of the file: the name, all that would identify it, or every value of an earlier one. */
  shares?: "name" | "identity" | "all";
}

export type MarkedEntry<Given> = Entry<Given> & Marks;
