import { badge, type Content, html, recordUrl, revealed, time } from "svc/console";
import type { Visit } from "../../../../generated/handlers.ts";
import type { ToldChange, UndoState } from "../../../../generated/types.ts";
import { type Subject, undoForm, undoOf } from "./undo.ts";

const BADGES: Record<UndoState, Content> = {
  standing: undefined,
  partly_undone: badge("partly undone", "warn"),
  undone: badge("undone", "good"),
  lasting: badge("cannot be undone"),
};

export const stateBadge = (state: UndoState) => BADGES[state];

export const isUndoable = ({ state }: { state: UndoState }) =>
  state === "standing" || state === "partly_undone";

/** One record, and each of its values before and after. */
export function changeBlock(page: Visit, change: ToldChange): Content {
  const { record, record_id, verb, state, differences, more_differences, conflict } = change;
  const { resource, is_there, path } = change;
  const values = differences.map(({ label, before, after }) => {
    const sides = [
      before !== undefined && html`<del>${revealed(before)}</del>`,
      before !== undefined && after !== undefined && html` <span role="img" aria-label="became">→</span> `,
      after !== undefined && html`<ins>${revealed(after)}</ins>`,
    ];
    return html`<dt>${revealed(label)}</dt><dd>${sides}</dd>`;
  });
  const own = is_there && (path ? page.url(path) : recordUrl(page, resource, record_id));
  // A record's own page has its history too.
  const href = own || page.url("/activity/changes", { record_id });
  const name =
    href === page.url(page.path) ? revealed(record) : html`<a href="${href}">${revealed(record)}</a>`;
  return html`<div class="change"><p>${name} was ${verb} ${stateBadge(state)}</p>
${conflict && html`<p class="notice warn">${revealed(conflict)}</p>`}
${values.length > 0 && html`<dl class="facts">${values}</dl>`}
${more_differences > 0 && html`<p class="hint">And ${more_differences} more.</p>`}</div>`;
}

/** The changes call by call, each call with its author, its time and its Undo. */
export function callList(page: Visit, changes: ToldChange[]): Content {
  const callOf = ({ receipt_id, author, at }: ToldChange) => receipt_id ?? `${author.words} ${at}`;
  const calls: [ToldChange, ...ToldChange[]][] = [];
  for (const change of changes) {
    const last = calls.at(-1);
    if (last && callOf(last[0]) === callOf(change)) last.push(change);
    else calls.push([change]);
  }
  const items = calls.map(
    (
      call,
    ) => html`<li><div class="row spread"><p><strong>${revealed(call[0].author.words)}</strong> <span class="muted">${time(call[0].at)}</span></p>
${call.some(isUndoable) && undoCall(page, call[0])}</div>${call.map((change) => changeBlock(page, change))}</li>`,
  );
  return html`<ol class="calls">${items}</ol>`;
}

function undoCall(
  page: Visit,
  { author: { import_id, undo_id }, receipt_id, record, verb }: ToldChange,
): Content {
  const form = (subject: Subject, label: Content) => undoForm(page, subject, label, "small");
  if (undo_id) return form({ undo_id }, "Undo the whole undo");
  if (import_id) return form({ import_id }, "Undo the whole import");
  return receipt_id && form({ receipt_ids: [receipt_id] }, undoOf(`${revealed(record)} was ${verb}`));
}
