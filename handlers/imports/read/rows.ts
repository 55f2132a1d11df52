import { isDeepStrictEqual } from "node:util";
import { isRecord, listOf } from "svc/internal/text";
import type { Values } from "../kinds/shape.ts";
import type { MarkedEntry } from "../match/entry.ts";
import { bestOf, contradicts, fits, isEquallyKnown, type Rules, strengthOf } from "../match/fit.ts";
import { fingerprintOf } from "../match/ids.ts";
import { areFarApart, Profile } from "../match/profile.ts";
import { caseless } from "../match/text.ts";
import { REPEATED, RowProblem, type Tally } from "../tally.ts";
import { Repeats } from "./repeats.ts";

type Text = (field: string) => string;
export type Row = MarkedEntry<Values>;

/** A row is compared with this many of its namesakes before it. The importer's own matching sees the others. */
const MOST_COMPARED = 50;

/** Works out which rows of one file are the same record, for a kind whose records have no line items. */
export class RowsOfFile {
  readonly #rules: Rules;
  /** The fields of the resource's first unique key. */
  readonly #key: string[];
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
    this.#key = (rules.keys[0] ?? []).map((field) => rules.links[field] ?? field);
    this.#nameOf = nameOf;
    this.#tally = tally;
  }

  /** Rows with the same key may be one record. It is empty for a row that is a record by itself. */
  keyOf(text: Text): string {
    const unique = this.#key.map((field) => caseless(text(field)));
    if (unique.length > 0 && !unique.includes("")) return `key ${JSON.stringify(unique)}`;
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
    const fingerprint = (given as string | undefined) ?? fingerprintOf(values);
    if (!this.#names.has(caseless(this.#nameOf(text)))) return { ...row, values, fingerprint };
    const count = (this.#counts.get(fingerprint) ?? 0) + 1;
    this.#counts.set(fingerprint, count);
    if (count > 1) return { ...row, values, fingerprint: `${fingerprint} ${count}`, rival: "copy" };
    // A blank is no difference, so such a row may be any of its namesakes.
    const isVague = [...this.#filled].some((field) => !text(field));
    const rival = isVague || this.#identities.has(this.#identityOf(text)) ? "twin" : "namesake";
    return { ...row, values, fingerprint, rival };
  }

  /** The records that rows with one key come to. Where two rows of a record disagree, the later one wins. */
  records(rows: Row[], key: string): Row[] {
    if (rows.length === 1 && this.#rules.isContact) return rows;
    if (key.startsWith("key ")) return this.#oneOf(rows);
    const link = key.startsWith("id ") ? "id" : "name";
    const records: { row: Row; profile: Profile }[] = [];
    for (const row of rows) {
      const profile = new Profile(row.values, this.#rules);
      const fitting = records
        .slice(-MOST_COMPARED)
        .filter((earlier) => this.#isSame(profile, earlier.profile, link))
        .map((earlier) => ({ earlier, strength: strengthOf(this.#rules, profile, earlier.profile, link) }));
      const [best, other] = bestOf(fitting, ({ earlier }) =>
        isEquallyKnown(this.#rules, profile, earlier.profile),
      );
      if (!best || other) records.push({ row, profile });
      else best.earlier.profile = new Profile(this.#overlay(best.earlier.row, row, profile), this.#rules);
    }
    if (link === "id" || records.length === 1) return records.map(({ row }) => row);
    return records.map(({ row }) => ({
      ...row,
      fingerprint: fingerprintOf(row.values),
      rival: "twin",
    }));
  }

  /** Rows with one unique key cannot be two records, so a row that says something else is bad. */
  #oneOf([first, ...later]: Row[]): Row[] {
    if (!first) return [];
    const { name, facts, distinct } = this.#rules;
    const rules = { ...this.#rules, facts: [...facts, ...distinct, "source_id", ...(name ? [name] : [])] };
    for (const row of later) {
      const profile = new Profile(row.values, rules);
      const reason = `Line ${first.line} has the same ${listOf(this.#key, "and")}, and other values. Mend or remove one of the two.`;
      if (!contradicts(rules, profile, new Profile(first.values, rules))) this.#overlay(first, row, profile);
      else this.#tally.reject(row.line, [new RowProblem(this.#key[0] as string, reason)]);
    }
    return [{ ...first, fingerprint: fingerprintOf(first.values) }];
  }

  #isSame(row: Profile, earlier: Profile, link: "id" | "name"): boolean {
    const isApart =
      this.#rules.distinct.some((field) => earlier.compare(row, field) === "differs") ||
      this.#rules.dates.some((field) => areFarApart(row, earlier, field));
    return !isApart && fits(this.#rules, row, earlier, link);
  }

  #overlay(first: Row, { line, values }: Row, profile: Profile): Values {
    let differs = false;
    function put(into: Values, name: string, value: unknown): void {
      differs ||= Object.hasOwn(into, name) && !isDeepStrictEqual(into[name], value);
      into[name] = value;
    }
    for (const [name, value] of Object.entries(values)) {
      const earlier = first.values[name];
      if (name === this.#rules.name && profile.name === "") continue;
      if (!isRecord(earlier) || !isRecord(value)) put(first.values, name, value);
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
