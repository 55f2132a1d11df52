// Sorts changes into spells of work, each of which is one entry on the Activity page.
import { type Catalog, type Change, listOf, type Tracked, trackedTables } from "svc/internal";
import { type Authored, kindOf } from "./authors.ts";
import { amount, verbOf } from "./words.ts";

/** A key's or a person's spell ends with a pause of this length. */
const PAUSE_MS = 30 * 60_000;

/** A person's spell is undone by its receipts, which a form has to hold. */
const MOST_CALLS = 200;

const MOST_SAMPLES = 4;

export type Brief = Authored &
  Pick<
    Change,
    "id" | "at" | "table_name" | "record_id" | "action" | "tool" | "receipt_id" | "is_undone" | "undone_paths"
  >;

export interface Spell {
  /** Newest first. */
  changes: [Brief, ...Brief[]];
  /** Only a person's spell has these, or the server's. */
  receipts: Set<string> | undefined;
}

/** The id of the run, import or undo that made the change. Each of those is one spell, however long it takes. */
export const taskOf = ({ undo_id, import_id, run_id }: Authored) => undo_id ?? import_id ?? run_id;

/** The first `limit` spells among these changes, newest first, and the change with which another would begin. */
export function spellsOf(all: Brief[], limit: number): { spells: Spell[]; next?: Brief } {
  const spells: Spell[] = [];
  const latest = new Map<string | null, Spell>();
  for (const [index, change] of all.entries()) {
    const author = taskOf(change) ?? change.key_id ?? change.member_id;
    let spell = latest.get(author);
    if (spell && goesOn(spell, change, all[index - 1])) spell.changes.push(change);
    else {
      if (spells.length === limit) return { spells, next: change };
      spell = {
        changes: [change],
        receipts: (kindOf(change) ?? "member") === "member" ? new Set() : undefined,
      };
      spells.push(spell);
      latest.set(author, spell);
    }
    if (change.receipt_id) spell.receipts?.add(change.receipt_id);
  }
  return { spells };
}

function goesOn({ changes, receipts }: Spell, change: Brief, previous: Brief | undefined): boolean {
  const last = changes.at(-1) as Brief;
  if (taskOf(change) || receipts?.has(change.receipt_id ?? "")) return true;
  if (Date.parse(last.at) - Date.parse(change.at) > PAUSE_MS) return false;
  // What a person did before someone else's change and after it are two things, and may be undone apart.
  return !receipts || (last === previous && receipts.size < MOST_CALLS);
}

/** For each table and action, one change to each record, with the largest set first. A new record's edits are part of adding it. */
function byKind({ changes }: Spell): Brief[][] {
  const recordOf = ({ table_name, record_id }: Brief) => `${table_name} ${record_id}`;
  const added = new Set(changes.filter(({ action }) => action === "created").map(recordOf));
  const kinds = new Map<string, Map<string, Brief>>();
  for (const change of changes.toReversed()) {
    if (change.action === "updated" && added.has(recordOf(change))) continue;
    const kind = `${change.table_name} ${change.action}`;
    kinds.set(kind, (kinds.get(kind) ?? new Map()).set(change.record_id, change));
  }
  return [...kinds.values()].map((records) => [...records.values()]).sort((a, b) => b.length - a.length);
}

/** `edited 200 clients and 1 invoice, and recorded 1 payment` */
export function deedsOf(catalog: Catalog, spell: Spell): string {
  const byVerb = new Map<string, string[]>();
  for (const records of byKind(spell)) {
    const { table_name, action } = records[0] as Brief;
    const tracked = trackedTables(catalog).get(table_name) as Tracked;
    const verb = verbOf(tracked, action, kindOf(spell.changes[0]) === "undo");
    byVerb.set(verb, [
      ...(byVerb.get(verb) ?? []),
      amount(records.length, tracked.labels.one, tracked.labels.many),
    ]);
  }
  const deeds = [...byVerb].map(([verb, amounts]) => `${verb} ${listOf(amounts, "and")}`);
  const last = deeds.pop() as string;
  // A comma tells the last "and" from those inside a deed.
  const and = byVerb.size < [...byVerb.values()].flat().length ? ", and " : " and ";
  return deeds.length > 0 ? `${deeds.join(", ")}${and}${last}` : last;
}

/** Each kind of change gets its turn, so that two hundred renames do not hide one deletion. */
export function samplesOf(spell: Spell): number[] {
  const kinds = byKind(spell);
  const turns = Array.from({ length: MOST_SAMPLES }, (_, turn) =>
    kinds.flatMap((records) => records[turn]?.id ?? []),
  );
  return turns.flat().slice(0, MOST_SAMPLES);
}
