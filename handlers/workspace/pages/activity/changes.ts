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

const isNew = ({ verb }: ToldChange) => verb === "added" || verb === "recorded";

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
  const isOnItsPage = href === page.url(page.path);
  const name = isOnItsPage ? revealed(record) : html`<a href="${href}">${revealed(record)}</a>`;
  const details = html`${values.length > 0 && html`<dl class="facts">${values}</dl>`}
${more_differences > 0 && html`<p class="hint">And ${more_differences} more.</p>`}`;
  // There, a new record's values would mostly repeat those above.
  const isFolded = isOnItsPage && isNew(change) && values.length > 0;
  return html`<div class="change"><p>${name} was ${verb} ${stateBadge(state)}</p>
${conflict && html`<p class="notice warn">${revealed(conflict)}</p>`}
${isFolded ? html`<details><summary class="hint">Its first values</summary>${details}</details>` : details}</div>`;
}

/** A call may add a record and then fill it in, as with a file and its content. To an owner that is one change. */
function joined(changes: ToldChange[]): ToldChange[] {
  const told: ToldChange[] = [];
  for (const change of changes) {
    const edit = told.at(-1);
    const isFilledIn =
      isNew(change) &&
      change.receipt_id !== null &&
      edit?.verb === "edited" &&
      edit.receipt_id === change.receipt_id &&
      edit.record_id === change.record_id &&
      edit.resource === change.resource &&
      edit.state === change.state &&
      edit.conflict === undefined &&
      edit.more_differences === 0 &&
      edit.differences.every(({ label }) => !change.differences.some((first) => first.label === label));
    if (isFilledIn) {
      const filled = edit.differences.map(({ before, ...difference }) => difference);
      told.splice(-1, 1, { ...change, differences: [...change.differences, ...filled] });
    } else told.push(change);
  }
  return told;
}

/** The changes call by call, each call with its author, its time and its Undo. */
export function callList(page: Visit, changes: ToldChange[]): Content {
  const callOf = ({ receipt_id, author, at }: ToldChange) => receipt_id ?? `${author.words} ${at}`;
  const calls: [ToldChange, ...ToldChange[]][] = [];
  for (const change of joined(changes)) {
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
