// An undo's card stores only the ids of changes. Its words are made for each reader, from what that reader may see.
import { and, desc, eq, inArray } from "drizzle-orm";
import {
  type Conflict,
  changes,
  currentWorkspace,
  emptyTally,
  type Forecast,
  isChangeVisible,
  isGranted,
  MOST_NAMED_CONFLICTS,
  type PreviewPart,
  purposeOf,
  readableTables,
  type ShownChange,
  shownChanges,
  shownFields,
  type Tally,
  type Undo,
  undoConflicts,
} from "svc/internal";
import { capitalised } from "svc/internal/text";
import type { Signatures } from "../../../generated/signatures.ts";
import type { Viewer } from "./present.ts";
import { amount, conflictInWords, type Difference, differencesIn, recordInWords } from "./words.ts";

export type UndoReport = Signatures["change_propose_undo"]["output"]["undo"];

const MOST_LINES = 8;

export function sumOf(tallies: Undo["tallies"]): Tally {
  const sum = emptyTally();
  for (const tally of Object.values(tallies))
    for (const result of Object.keys(sum) as (keyof Tally)[]) sum[result] += tally[result];
  return sum;
}

/** Before the approval there is no `undo`, and the card shows the forecast. */
export async function undoCard(ctx: Viewer, forecast: Forecast, undo: Undo | undefined) {
  const conflicts = undo ? await conflictsOf(ctx, undo) : forecast.conflicts;
  const isOver = undo !== undefined && undo.status !== "running";
  const tallies = isOver ? undo.tallies : forecast.tallies;
  const named = new Set(
    [...forecast.samples, ...forecast.conflicts, ...conflicts].map(({ change_id }) => change_id),
  );
  const visible = await visibleChanges(ctx, [...named]);
  const withChanges = <Item extends { change_id: number }>(items: Item[]) =>
    items.flatMap((item) => {
      const change = visible.get(item.change_id);
      return change ? { ...item, change } : [];
    });

  const kept = withChanges(conflicts);
  const samples = withChanges(forecast.samples).filter(
    ({ change_id }) => !undo || !conflicts.some((one) => one.change_id === change_id),
  );
  const differences = await differencesIn(
    ctx,
    samples.map(({ change }) => change),
  );
  const unnamed = sumOf(undo?.tallies ?? tallies).conflicts - kept.length;
  const parts = {
    Progress:
      undo?.status === "running"
        ? [`${undo.done.toLocaleString("en")} of ${amount(undo.total, "change")}`]
        : [],
    [isOver ? "What went back" : "What goes back"]: countsInWords(ctx, tallies),
    "Conflicts, which stay as they are": [
      ...kept.map(conflictInWords),
      ...(unnamed > 0
        ? [`${amount(unnamed, "conflict")} ${unnamed === 1 ? "is" : "are"} not shown here.`]
        : []),
      ...(undo || forecast.isRehearsedWhole
        ? []
        : ["Among the older changes, a business rule may keep more."]),
    ],
    "Cannot be undone": lastingInWords(ctx, forecast),
  };
  const preview: PreviewPart[] = [
    ...Object.entries(parts).flatMap(([label, lines]) =>
      lines.length > 0 ? { label, text: lines.join("\n") } : [],
    ),
    ...samples.map(({ change, paths }) => sampleOf(change, paths, differences(change))),
  ];
  return { preview, withheld: named.size - visible.size, result: undo && { undo: reportOf(undo, kept) } };
}

export function reportOf(undo: Undo, kept: (Conflict & { change: ShownChange })[] = []): UndoReport {
  const conflicts = kept.map(({ change: { tracked, record_id, known, action }, paths, reason }) => ({
    resource: tracked.resource,
    record_id,
    record_name: known.name ?? null,
    action,
    fields: shownFields(tracked, paths),
    reason,
  }));
  return { ...undo, counts: sumOf(undo.tallies), conflicts };
}

function conflictsOf({ db }: Viewer, { id }: Undo): Promise<Conflict[]> {
  return db
    .select()
    .from(undoConflicts)
    .where(and(eq(undoConflicts.workspace_id, currentWorkspace), eq(undoConflicts.undo_id, id)))
    .orderBy(desc(undoConflicts.change_id))
    .limit(MOST_NAMED_CONFLICTS);
}

async function visibleChanges(ctx: Viewer, ids: number[]): Promise<Map<number, ShownChange>> {
  const rows = await ctx.db
    .select()
    .from(changes)
    .where(and(isChangeVisible(ctx), inArray(changes.id, ids)));
  return new Map((await shownChanges(ctx, rows)).map((change) => [change.id, change]));
}

function countsInWords(ctx: Viewer, tallies: Undo["tallies"]): string[] {
  const inWords = ({ removed, restored, reverted }: Tally, removal = "removed") =>
    [
      reverted > 0 && `${amount(reverted, "edit")} taken back`,
      removed > 0 && `${removed.toLocaleString("en")} ${removal}`,
      restored > 0 && `${restored.toLocaleString("en")} restored`,
    ].filter((words) => words !== false);
  const readable = readableTables(ctx).filter(({ name }) => tallies[name]);
  const unread = Object.entries(tallies).filter(([table]) => !readable.some(({ name }) => name === table));
  const lines = [
    ...readable.map(
      ({ name, labels, removal }) =>
        [capitalised(labels.many), inWords(tallies[name] as Tally, removal)] as const,
    ),
    ["Records that you may not read", inWords(sumOf(Object.fromEntries(unread)))] as const,
  ].flatMap(([kind, counts]) => (counts.length > 0 ? `${kind}: ${counts.join(", ")}` : []));
  return lines.length > 0 ? lines : ["Nothing."];
}

function lastingInWords({ catalog, member }: Viewer, { lasting, isNarrowed }: Forecast): string[] {
  const calls = Object.entries(lasting).flatMap(([name, count]) => {
    const tool = catalog.tools.get(name) ?? catalog.off.tools.get(name);
    if (!tool || !isGranted(catalog, member, tool.module)) return [];
    const why =
      tool.shape === "outward"
        ? "What went out cannot be called back."
        : tool.undo === "partial"
          ? "Only its changes to records go back."
          : "What it did stays.";
    return `${purposeOf(tool)} (${count === 1 ? "once" : amount(count, "time")}). ${why}`;
  });
  return [
    ...calls,
    ...(isNarrowed ? ["Changes in modules that are off, or closed to the proposer, stay."] : []),
  ];
}

/** From the values that the change wrote to those that come back. */
function sampleOf(change: ShownChange, paths: string[], all: Difference[]): PreviewPart {
  const fields = shownFields(change.tracked, paths);
  const shown = all
    .filter(({ path }) => change.action !== "updated" || fields.includes(path))
    .slice(0, MOST_LINES);
  const lines = (side: "before" | "after") =>
    shown
      .flatMap((difference) =>
        difference[side] === undefined ? [] : `${difference.label}: ${difference[side]}`,
      )
      // The console pairs the two sides line by line, and a value must not pass for a field of its own.
      .map((line) => line.replace(/\r?\n/g, " ↵ "))
      .join("\n");
  const what = {
    created: `is ${change.tracked.removal ?? "removed"}`,
    deleted: "is restored",
    updated: "gets its old values",
  }[change.action];
  return { label: `${recordInWords(change)} ${what}`, before: lines("after"), text: lines("before") };
}
