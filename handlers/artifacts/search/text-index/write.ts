import { createHash } from "node:crypto";
import { and, eq, gte, sql } from "drizzle-orm";
import { statement } from "svc";
import { currentWorkspace, placeholdersFor, type Writer } from "svc/internal";
import { pacer } from "../pacer.ts";
import { lexeme, PARTIAL } from "./lexemes.ts";
import { textIndex } from "./table.ts";

/** Folded terms of up to 2,000 bytes, with no spaces. A match in `title` ranks first, and one in `body` last. */
export interface IndexedTerms {
  title: Set<string>;
  summary: Set<string>;
  /** Each term of the body, with how often it occurs. */
  body: Map<string, number>;
  /** A search may pool its matches with another owner's, so report it even if it has only some of the words. */
  isPartial?: boolean;
}

/** A tsvector holds 1 MiB, and a UTF-16 unit takes up to three bytes. */
const LONGEST_WHOLE = 250_000;
/** Small parts make an edit cheap, since only those that changed are written. */
const LONGEST_PART = 40_000;
const POSITIONS_LENGTH = 6;

const belongsToOwner = and(
  eq(textIndex.workspace_id, currentWorkspace),
  eq(textIndex.owner_id, sql.placeholder("owner_id")),
);
const selectDigests = statement((db) =>
  db.select({ part: textIndex.part, digest: textIndex.digest }).from(textIndex).where(belongsToOwner),
);
const deleteFrom = statement((db) =>
  db.delete(textIndex).where(and(belongsToOwner, gte(textIndex.part, sql.placeholder("part")))),
);
const upsert = statement((db) =>
  db
    .insert(textIndex)
    .values(placeholdersFor(textIndex, ["owner_id", "part", "is_partial", "digest", "terms"]) as never)
    .onConflictDoUpdate({
      target: [textIndex.workspace_id, textIndex.owner_id, textIndex.part],
      set: { is_partial: sql`excluded.is_partial`, digest: sql`excluded.digest`, terms: sql`excluded.terms` },
    }),
);

/** Replaces all that the index holds for this id. The caller has locked or just created the owner's row. */
export async function writeTextIndex(writer: Writer, owner_id: string, indexed: IndexedTerms): Promise<void> {
  const parts = await partsOf(indexed);
  const is_partial = parts.length > 1 || indexed.isPartial === true;
  const stored = new Map(
    (await selectDigests(writer, { owner_id })).map(({ part, digest }) => [part, digest]),
  );
  const yieldIfDue = pacer();
  for (const [part, entries] of parts.entries()) {
    const terms = `${entries.sort().join(" ")} ${is_partial ? PARTIAL : ""}`;
    const digest = createHash("sha256").update(terms).digest("base64url").slice(0, 22);
    if (stored.get(part) !== digest) await upsert(writer, { owner_id, part, is_partial, digest, terms });
    await yieldIfDue();
  }
  if (stored.size > parts.length) await deleteFrom(writer, { owner_id, part: parts.length });
}

export async function dropTextIndex(writer: Writer, owner_id: string): Promise<void> {
  await deleteFrom(writer, { owner_id, part: 0 });
}

/** A term's hash picks its part, so it stays there while other terms come and go. */
async function partsOf(indexed: IndexedTerms): Promise<string[][]> {
  const { title, summary, body } = indexed;
  const terms = [...body.keys(), ...[...new Set([...title, ...summary])].filter((term) => !body.has(term))];
  const length = terms.reduce((sum, term) => sum + term.length + POSITIONS_LENGTH, 0);
  const count = length <= LONGEST_WHOLE ? 1 : 2 ** Math.ceil(Math.log2(length / LONGEST_PART));
  const parts = Array.from({ length: count }, (): string[] => []);
  const yieldIfDue = pacer();
  for (const [index, term] of terms.entries()) {
    parts[hashOf(term) % count]?.push(`${lexeme(term)}:${positionsOf(term, indexed)}`);
    if (index % 1000 === 999) await yieldIfDue();
  }
  return parts;
}

/** Positions stand only for weight and frequency, so a long text cannot exceed a tsvector's limit on them. */
function positionsOf(term: string, { title, summary, body }: IndexedTerms): string {
  const occurrences = body.get(term) ?? 0;
  const inBody = occurrences >= 10 ? "3,4,5" : occurrences >= 3 ? "3,4" : occurrences > 0 && "3";
  return [title.has(term) && "1A", summary.has(term) && "2B", inBody].filter(Boolean).join();
}

/** FNV-1a, with its high bits folded into the weaker low ones. */
function hashOf(term: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < term.length; index++)
    hash = Math.imul(hash ^ term.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 16)) >>> 0;
}
