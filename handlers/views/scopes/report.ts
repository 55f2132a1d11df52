import { abridged } from "svc/internal";

export type Tone = "good" | "warn" | "bad" | "info";

/** Text, text with a quieter line under it, a state, or a bar. */
export type Cell =
  | string
  | number
  | null
  | { text: string; note: string }
  | { state: string; tone?: Tone }
  | { percent: number };

export interface Section {
  title: string;
  /** A heading that ends in `#` is a column of numbers. */
  columns: string[];
  rows: Cell[][];
  /** How many there are in all, if `rows` are only the first. */
  total?: number;
}

/** A scope's data, as the template and the model both get it. Nothing in it depends on the clock or on row order. */
export interface Report {
  figures: Record<string, string | number>;
  sections: Section[];
  /** The Artifacts that it names. */
  sourceIds?: string[];
}

/** With these two, a template's view of any workspace is short, and usually fits one answer. */
export const LISTED = 12;
const LONGEST_LABEL = 80;

export function label(text: string): string {
  return abridged(text, LONGEST_LABEL);
}

export const inWords = (name: string) => name.replaceAll("_", " ");

export const totalOf = (groups: { count: number }[]) => groups.reduce((sum, { count }) => sum + count, 0);

export const share = (part: number, whole: number): Cell => ({ percent: Math.round((100 * part) / whole) });
