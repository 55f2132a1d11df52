import type { Entry } from "../kinds/shape.ts";

/** What the reader, which has seen the whole file, tells the matching about an entry. */
export interface Marks {
  /** In one of our own exports, the id of the record that it was. */
  ownId?: string;
  /** For a row without an id, a digest of its values. Each copy of an earlier row has its number after that. A contact may lack it. */
  fingerprint?: string;
  /** What the file has besides this row: a namesake that differs in a distinct field, a twin that does not, or an earlier copy. */
  rival?: "namesake" | "twin" | "copy";
}

export type MarkedEntry<Given> = Entry<Given> & Marks;
