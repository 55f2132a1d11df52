import type { Values } from "../kinds/shape.ts";
import type { MarkedEntry } from "../match/entry.ts";
import { fits, type Rules, rankOf } from "../match/fit.ts";
import { digestOf, FINGERPRINT } from "../match/ids.ts";
import { Profile } from "../match/profile.ts";
import { caseless } from "../match/text.ts";
import { REPEATED, type Tally } from "../tally.ts";
import { Repeats } from "./repeats.ts";

type Text = (field: string) => string;
export type Row = MarkedEntry<Values>;

/** A row is compared with this many of its namesakes before it. The importer's own matching sees the others. */
const MOST_COMPARED = 50;

const isObject = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Works out which rows of one file are the same record, for a kind whose records have no line items. */
export class RowsOfFile {
  readonly #rules: Rules;
  readonly #nameOf: (text: Text) => string;
  readonly #tally: Tally;
  readonly #names = new Repeats();
  readonly #identities = new Repeats();
  /** By fingerprint, how many rows have had it. */
  readonly #counts = new Map<string, number>();
  /** The distinct fields that some row fills. */
  readonly #filled = new Set<string>();

  constructor(rules: Rules, nameOf: (text: Text) => string, tally: Tally) {
    // No reference has been looked up yet, so it is compared by what the file calls its record.
    const distinct = rules.distinct.flatMap((field) => {
      const link = rules.links[field];
      return link ? [link, `${link}_source_id`] : field;
    });
    this.#rules = { ...rules, distinct };
    this.#nameOf = nameOf;
    this.#tally = tally;
  }

  /** Rows with the same key may be one record. It is empty for a row that is a record by itself. */
  keyOf(text: Text): string {
    const id = text("source_id") || text("_source_id") || text("external_id");
    if (id) return `id ${id}`;
    return this.#rules.isContact && this.#nameOf(text) ? `name ${caseless(this.#nameOf(text))}` : "";
  }

  /** For the first pass, of the rows without a key. */
  survey(text: Text): void {
    this.#names.survey(caseless(this.#nameOf(text)));
    this.#identities.survey(this.#identityOf(text));
    for (const field of this.#rules.distinct) if (text(field)) this.#filled.add(field);
  }

  /** A row without a key. */
  single(row: Row, text: Text): Row {
    const { fingerprint: given, ...values } = row.values;
    const fingerprint = (given as string | undefined) ?? FINGERPRINT + digestOf(values);
    if (!this.#names.has(caseless(this.#nameOf(text)))) return { ...row, values, fingerprint };
    const count = (this.#counts.get(fingerprint) ?? 0) + 1;
    this.#counts.set(fingerprint, count);
    if (count > 1) return { ...row, values, fingerprint: `${fingerprint} ${count}`, shares: "all" };
    // A blank is no difference, so such a row may be any of its namesakes.
    const isVague = [...this.#filled].some((field) => !text(field));
    const shares = isVague || this.#identities.has(this.#identityOf(text)) ? "identity" : "name";
    return { ...row, values, fingerprint, shares };
  }

  /** The records that rows with one key come to. Where two rows of a record disagree, the later one wins. */
  records(rows: Row[], key: string): Row[] {
    const link = key.startsWith("id ") ? "id" : "name";
    const records: { row: Row; profile: Profile }[] = [];
    for (const row of rows) {
      const profile = new Profile(row.values, this.#rules);
      const ranked = records
        .slice(-MOST_COMPARED)
        .filter((earlier) => this.#isSame(profile, earlier.profile, link))
        .map((earlier) => ({ earlier, rank: rankOf(this.#rules, profile, earlier.profile, link) }))
        .sort((a, b) => b.rank - a.rank);
      const [best, next] = ranked;
      if (!best || best.rank === next?.rank) records.push({ row, profile });
      else best.earlier.profile = new Profile(this.#overlay(best.earlier.row, row, profile), this.#rules);
    }
    if (link === "id") return records.map(({ row }) => row);
    const shares = records.length > 1 ? "identity" : undefined;
    return records.map(({ row }) => ({ ...row, fingerprint: FINGERPRINT + digestOf(row.values), shares }));
  }

  #isSame(row: Profile, earlier: Profile, link: "id" | "name"): boolean {
    const isApart = this.#rules.distinct.some((field) => earlier.compare(row, field) === "differs");
    return !isApart && fits(this.#rules, row, earlier, link);
  }

  #overlay(first: Row, { line, values }: Row, profile: Profile): Values {
    let differs = false;
    function put(into: Values, name: string, value: unknown): void {
      differs ||= Object.hasOwn(into, name) && digestOf(into[name]) !== digestOf(value);
      into[name] = value;
    }
    for (const [name, value] of Object.entries(values)) {
      const earlier = first.values[name];
      if (name === this.#rules.name && profile.name === "") continue;
      if (!isObject(earlier) || !isObject(value)) put(first.values, name, value);
      else for (const [key, part] of Object.entries(value)) put(earlier, key, part);
    }
    if (differs) this.#tally.note(REPEATED, `line ${line} over ${first.line}`);
    this.#tally.findings.counts.merged++;
    return first.values;
  }

  #identityOf(text: Text): string {
    return caseless([this.#nameOf(text), ...this.#rules.distinct.map(text)].join("\n"));
  }
}
