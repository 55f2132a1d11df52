import { empty, html, pager, panel, revealed, time } from "svc/console";
import type { ConsolePage } from "../../../../generated/handlers.ts";
import { callList } from "./changes.ts";
import { entryPanel } from "./entry.ts";
import { filterForm, filterOf } from "./filter.ts";
import { undoIfAny } from "./parts.ts";
import { mayUndo, proposeUndo } from "./undo.ts";

const ENTRIES_A_PAGE = 20;
const LOOK_FURTHER = "Nothing matches in this stretch of the history. The next page looks further back.";

const activityPage: ConsolePage = {
  path: "/activity",
  nav: { label: "Activity", group: "Overview", order: 15, tool: "change_list_activity" },
  async show(page) {
    const filter = filterOf(page);
    const { cursor } = page.query;
    const { entries, next_cursor } = await page.call("change_list_activity", {
      ...filter,
      cursor,
      limit: ENTRIES_A_PAGE,
    });
    const period = (filter.since ?? filter.until) ? " in these days" : "";
    const isFiltered = Object.values(filter).some(Boolean);
    const ifEmpty = next_cursor
      ? LOOK_FURTHER
      : isFiltered || cursor
        ? "No change matches."
        : "Nothing has been changed yet.";
    return {
      title: "Activity",
      lead: `Who changed what, newest first.${mayUndo(page) ? " Undo shows you what would go back before anything does." : ""}`,
      buttons:
        "key_id" in filter && filter.key_id
          ? await undoIfAny(page, filter, `Undo all that this key did${period}`)
          : undefined,
      body: [
        await filterForm(page),
        entries.length === 0 && empty(ifEmpty),
        await Promise.all(entries.map((entry) => entryPanel(page, entry))),
        pager(page, next_cursor),
      ],
    };
  },
  actions: { undo: proposeUndo },
};

const changesPage: ConsolePage = {
  path: "/activity/changes",
  async show(page) {
    const { record_id, conflicts_of, key_id, member_id, run_id, import_id, undo_id, since, until, cursor } =
      page.query;
    const subject = { key_id, run_id, import_id, undo_id, since, until };
    const filter = { ...subject, record_id, conflicts_of, member_id, cursor };
    const { changes, next_cursor } = await page.call("change_list_in_words", filter);
    const record = changes.find((change) => change.record_id === record_id)?.record;
    const isOfOneAuthor = [key_id, run_id, import_id, undo_id].filter(Boolean).length === 1;
    const isWhole = isOfOneAuthor && !(record_id ?? conflicts_of ?? member_id);
    return {
      title: record_id
        ? `History${record ? `: ${revealed(record)}` : ""}`
        : conflicts_of
          ? "What the undo left"
          : "Changes",
      lead: html`Newest first${since && html`, from ${time(since)}`}${until && html` to ${time(until)}`}.`,
      back: { label: "Activity", href: page.url("/activity") },
      buttons: isWhole ? await undoIfAny(page, subject, "Undo all of these") : undefined,
      body: [
        changes.length > 0
          ? panel(undefined, callList(page, changes))
          : empty(next_cursor ? LOOK_FURTHER : "No such change is on record."),
        pager(page, next_cursor),
      ],
    };
  },
};

export const activityPages = [activityPage, changesPage];
