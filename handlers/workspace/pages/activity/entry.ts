import { ToolError } from "svc";
import { type Content, html, revealed, time } from "svc/console";
import { headOf } from "svc/internal";
import type { Visit } from "../../../../generated/handlers.ts";
import type { Signatures } from "../../../../generated/signatures.ts";
import type { ChangeAuthor } from "../../../../generated/types.ts";
import { amount } from "../../changes/words.ts";
import { changeBlock, isUndoable, stateBadge } from "./changes.ts";
import { undoForm, undoOf } from "./undo.ts";

type Entry = Signatures["change_list_activity"]["output"]["entries"][number];

const LONGEST_TITLE = 120;

/** One spell of work: who did what and when, a sample of the differences, and its Undo. */
export async function entryPanel(page: Visit, entry: Entry): Promise<Content> {
  const { author, deeds, changes, first_at, last_at, receipt_ids, is_cut, samples } = entry;
  const { words, ...ids } = author;
  const isTask = ids.run_id ?? ids.import_id ?? ids.undo_id;
  const period = { since: first_at, until: new Date(Date.parse(last_at) + 1).toISOString() };
  const filter = isTask ? ids : { ...ids, ...period };
  const sentence = `${revealed(words)} ${deeds}${is_cut ? ", and maybe more" : ""}`;
  const undo = isUndoable(entry) && undoForm(page, receipt_ids ? { receipt_ids } : filter, undoOf(sentence));
  const isMoment = first_at.slice(0, 16) === last_at.slice(0, 16);
  const link = (label: string, path: string, query: typeof filter) =>
    html`<a href="${page.url(path, query)}">${label}</a>`;
  return html`<article class="panel entry"><div class="entry-head"><div><h2>${sentence} ${stateBadge(entry.state)}</h2>
<p class="muted">${time(first_at)}${!isMoment && html` to ${time(last_at)}`}${await taskLink(page, author)}</p></div>${undo}</div>
${samples.length > 0 && html`<details><summary>${samples.length < changes ? "Some of the differences" : "The differences"}</summary><div class="stack">${samples.map((change) => changeBlock(page, change))}</div></details>`}
<p class="row links">${link(is_cut ? "See the changes" : `See ${changes === 1 ? "the" : "all"} ${amount(changes, "change").replace(/^1 /, "")}`, "/activity/changes", filter)}
${ids.key_id && page.query.by !== `key:${ids.key_id}` && html`<a href="${page.url("/activity", { by: `key:${ids.key_id}` })}">All that this key did</a>`}</p></article>`;
}

/** A run's goal and an import's file are not the history's to tell, so their own tools are asked. */
async function taskLink(page: Visit, { run_id, import_id }: ChangeAuthor): Promise<Content> {
  const link = (path: string, title: string) =>
    html` · <a href="${page.url(path)}">${revealed(headOf(title, LONGEST_TITLE))}${title.length > LONGEST_TITLE && "…"}</a>`;
  try {
    if (run_id && page.mayCall("run_get"))
      return link(`/runs/${run_id}`, (await page.call("run_get", { run_id })).run.goal || "Open the run");
    if (import_id && page.mayCall("import_get")) {
      const { filename } = (await page.call("import_get", { import_id })).import;
      return link(`/imports/${import_id}`, filename || "Open the import");
    }
  } catch (error) {
    if (!(error instanceof ToolError && ["FORBIDDEN", "NOT_FOUND"].includes(error.code))) throw error;
  }
  return undefined;
}
