import { and, desc, getTableColumns, inArray, sql } from "drizzle-orm";
import { Page } from "svc";
import { changes, isMadeBy, lastingTools } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { authorsInWords, isInPerson, isOfKind } from "./changes/authors.ts";
import { type Brief, deedsOf, samplesOf, spellsOf, taskOf } from "./changes/spells.ts";
import { cursorAt, placeOf, stretchOf } from "./changes/stretch.ts";
import { stateOf, toldChanges } from "./changes/told.ts";

const { before, after, workspace_id, call_id, undoes, is_redo, ...briefColumns } = getTableColumns(changes);

export const handler: Handler<"change_list_activity"> = async (input, ctx) => {
  const { since, until, key_id, member_id, kind, limit, cursor } = input;
  const [below, told] = placeOf(ctx, cursor);
  const task = sql`coalesce(${changes.undo_id}, ${changes.import_id}, ${changes.run_id})`;
  const narrow = and(
    isInPerson(member_id),
    kind && isOfKind(kind),
    told ? sql`${task} is distinct from ${told}` : undefined,
  );
  const { where, floor } = await stretchOf(ctx, {
    indexed: isMadeBy({ key_id }),
    narrow,
    since,
    until,
    below,
  });
  const found: Brief[] = await ctx.db
    .select(briefColumns)
    .from(changes)
    .where(where)
    .orderBy(desc(changes.id));
  const { spells, next } = spellsOf(found, limit);

  const oldest = found.at(-1);
  const cut = !next && oldest?.id === floor ? oldest : undefined;
  const sampled = spells.map(samplesOf);
  const ids = sampled.flat();
  const { rows } = await toldChanges(ctx, and(isMadeBy({}), inArray(changes.id, ids)), ids.length);
  const authorOf = await authorsInWords(
    ctx,
    spells.map((spell) => spell.changes[0]),
  );
  const lasting = lastingTools(ctx.catalog);
  const entries = spells.map((spell, index) => {
    const times = spell.changes.map(({ at }) => at).sort();
    return {
      author: authorOf(spell.changes[0]),
      deeds: deedsOf(ctx.catalog, spell),
      changes: spell.changes.length,
      first_at: times[0] as string,
      last_at: times.at(-1) as string,
      state: stateOf(lasting, spell.changes),
      is_cut: spell.changes.at(-1) === cut,
      receipt_ids: spell.receipts && [...spell.receipts],
      samples: rows.flatMap(({ change, told }) => (sampled[index]?.includes(change.id) ? told : [])),
    };
  });

  // The console is never clamped, so only the cursor after the whole page is asked for.
  const end = next ? next.id + 1 : floor;
  // One large import would otherwise fill page after page.
  const toldNext = (cut && taskOf(cut)) ?? told;
  return { entries: new Page(entries, end !== undefined, () => cursorAt(ctx, [end as number, toldNext])) };
};
