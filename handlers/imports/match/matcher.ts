import { isDeepStrictEqual } from "node:util";
import { isRecord, listOf, quoted } from "svc/internal";
import type { Batch } from "../batch.ts";
import type { Values } from "../kinds/shape.ts";
import { RowProblem } from "../tally.ts";
import { contradicts, fits, type Link, type Rules, rankOf } from "./fit.ts";
import { FINGERPRINT } from "./ids.ts";
import type { Candidate, Pool, Sought } from "./pool.ts";
import type { Profile } from "./profile.ts";
import type { Subject } from "./subject.ts";

/** A kind's own word on whether a row is a record. Undefined leaves it to the usual rules. */
export type Judge = (row: Profile, record: Profile, link: Link) => boolean | undefined;

export interface Match {
  candidate: Candidate;
  /** With `presumed` the row is taken for the record, but may not change it. */
  link: Link | "presumed";
}

const NOTES = {
  id: "Rows whose id a different record has, made records of their own. If they are the same, undo this and use --overwrite",
  name: "Rows that differ from a record of their name or address, made records of their own",
  several: "Rows that fit several records equally, made records of their own",
  presumed:
    "Rows taken for an edited record that has their address under another name, which was left as it is",
};

/** Whether the record has each of the row's values already. */
const holdsAll = (record: Values, row: Values): boolean =>
  Object.entries(row).every(([name, value]) =>
    isRecord(value) && isRecord(record[name])
      ? Object.entries(value).every(([key, part]) => isDeepStrictEqual((record[name] as Values)[key], part))
      : !(name in record) || isDeepStrictEqual(record[name], value),
  );

/** Decides which record each row of a batch is. A row that is in doubt is no record, and the report names both. */
export class Matcher {
  readonly #batch: Batch;
  readonly #pool: Pool;
  readonly #rules: Rules;
  readonly #judge: Judge | undefined;
  readonly #mayQuote: boolean;

  constructor(batch: Batch, { rules, mayQuote }: Subject, pool: Pool, judge: Judge | undefined) {
    this.#batch = batch;
    this.#pool = pool;
    this.#rules = rules;
    this.#judge = judge;
    this.#mayQuote = mayQuote;
  }

  /** Gives each stored record to at most one row. The rows that fit best choose first. */
  claim(rows: Sought[]): Map<Sought, Match> {
    const matches = new Map<Sought, Match>();
    const take = (row: Sought, match: Match | undefined) => {
      if (!match) return;
      matches.set(row, match);
      match.candidate.takenBy = row;
    };
    const ranked = rows.map((row) => ({ row, ...this.#best(row, this.#pool.linksOf(row)) }));
    // A rank's last mark only chooses among records, so that of two rows which fit one equally, the first has it.
    for (const { row, best } of ranked.sort((a, b) => (b.rank >> 1) - (a.rank >> 1))) {
      const free = best.filter(({ candidate }) => !candidate.takenBy);
      const isAsItWas = ({ candidate }: Match) => holdsAll(candidate.profile.values, row.profile.values);
      const isOnly = (this.#rules.isContact ? best : free).length === 1;
      take(row, isOnly ? free[0] : free.find(isAsItWas));
    }
    for (const { row, best } of ranked) if (best.length === 0) take(row, this.#presumed(row));
    return matches;
  }

  /** For a row that has no stored record to itself: the record of an earlier row that it repeats. */
  repeated(row: Sought): Match | undefined {
    const links = this.#pool.linksOf(row).filter(([{ takenBy }, link]) => {
      if (link !== "name") return link === "key";
      return this.#rules.isContact && (takenBy?.sourceId === undefined || row.sourceId === undefined);
    });
    const [only, ...others] = this.#best(row, links).best;
    return others.length === 0 && only?.candidate.takenBy ? only : undefined;
  }

  /** Throws if the row has a unique key of a record that it is not. */
  checkKeys(row: Sought, match: Match | undefined): void {
    if (this.#rules.keys.length === 0) return;
    for (const [candidate] of this.#pool.linksOf(row)) {
      const key = candidate !== match?.candidate && this.#pool.sharedKey(row, candidate.profile);
      if (!key) continue;
      const shared = `${this.#named(candidate)} has the same ${listOf(key, "and")}`;
      throw new RowProblem(
        key[0] as string,
        match
          ? `This row's id is that of ${this.#named(match.candidate)}, but ${shared}.`
          : `This row, for ${quoted(row.profile.name)}, seems to be a different record, but ${shared}. Change one of them or, if they are the same, use --overwrite.`,
      );
    }
  }

  /** Reports a row that becomes a new record beside a stored one that it might have been. */
  noteDoubt(row: Sought): void {
    const { distinct, email = "" } = this.#rules;
    const near = this.#pool.linksOf(row).filter(([{ stored, takenBy, profile }, link]) => {
      if (link !== "name") return link === "id" && stored;
      const isNear =
        profile.nameKey === row.profile.nameKey || profile.compare(row.profile, email) === "agrees";
      return (
        stored &&
        !takenBy &&
        isNear &&
        distinct.every((path) => profile.compare(row.profile, path) !== "differs")
      );
    });
    const { best } = this.#best(row, near);
    const [candidate, link] = near.find(([, one]) => one === "id") ?? near[0] ?? [];
    if (!candidate) return;
    if (best.length > 1) this.#note(NOTES.several, row, ...best.slice(0, 3).map((one) => one.candidate));
    else this.#note(link === "id" ? NOTES.id : NOTES.name, row, candidate);
  }

  #best(row: Sought, links: [Candidate, Link][]): { rank: number; best: Match[] } {
    const fitting = links
      .filter(([{ profile }, link]) => this.#fits(row, profile, link))
      .map(([candidate, link]) => ({
        candidate,
        link,
        rank: rankOf(this.#rules, row.profile, candidate.profile, link),
      }));
    const rank = Math.max(0, ...fitting.map((one) => one.rank));
    return { rank, best: fitting.filter((one) => one.rank === rank) };
  }

  #fits(row: Sought, record: Profile, link: Link): boolean {
    if (link === "certain" || (this.#batch.overwrite && link !== "name")) return true;
    if (link === "name" && row.shares && !this.#rules.isContact && this.#isOfOtherRow(row, record))
      return false;
    return this.#judge?.(row.profile, record, link) ?? fits(this.#rules, row.profile, record, link);
  }

  /** Whether the record may belong to the row's namesake in the file, which another batch may hold. */
  #isOfOtherRow({ shares, profile }: Sought, record: Profile): boolean {
    const { _source_id, created_at } = record.values as Record<string, string | null>;
    const isOfRow = _source_id?.startsWith(FINGERPRINT) === true;
    if (isOfRow && (shares === "all" || (created_at as string) >= this.#batch.startedAt)) return true;
    return shares !== "name" && contradicts(this.#rules, profile, record);
  }

  /** Where the history does not reach, a contact with the row's address and nothing against it was probably renamed. */
  #presumed(row: Sought): Match | undefined {
    const { email = "", compared, isContact } = this.#rules;
    const [found, ...others] = this.#pool.linksOf(row).filter(([{ profile, takenBy }]) => {
      if (!isContact || takenBy || !profile.isEdited || !profile.past.hasGap) return false;
      return (
        profile.compare(row.profile, email) === "agrees" &&
        compared.every((path) => profile.compare(row.profile, path) !== "differs")
      );
    });
    if (!found || others.length > 0) return undefined;
    this.#note(NOTES.presumed, row, found[0]);
    return { candidate: found[0], link: "presumed" };
  }

  #note(text: string, { line, profile }: Sought, ...candidates: Candidate[]): void {
    const names = candidates.map((candidate) => this.#named(candidate));
    const own = profile.name && ` ${quoted(profile.name)}`;
    this.#batch.tally.note(text, `line ${line}${own} beside ${listOf(names, "and")}`);
  }

  #named({ profile, stored, takenBy }: Candidate): string {
    if (!stored) return `line ${takenBy?.line}`;
    const id = `record ${stored.id}`;
    return this.#mayQuote && profile.name ? `${quoted(profile.name)} (${id})` : id;
  }
}
