// What other pages show of the history.
import { type Content, html, linkButton, notice, panel, revealed } from "svc/console";
import type { Visit } from "../../../../generated/handlers.ts";
import type { ApiKey } from "../../../../generated/types.ts";
import { callList } from "./changes.ts";
import { mayUndo, type Subject, undoForm } from "./undo.ts";

const ON_A_RECORD = 10;
const DAY_MS = 24 * 60 * 60 * 1000;

export async function recordHistory(page: Visit, record_id: string): Promise<Content> {
  if (!page.mayCall("change_list_in_words")) return undefined;
  const { changes, next_cursor } = await page.call("change_list_in_words", { record_id, limit: ON_A_RECORD });
  const older = page.url("/activity/changes", { record_id, cursor: next_cursor ?? undefined });
  return panel("History", [
    changes.length > 0 ? callList(page, changes) : html`<p class="muted">No change to it is on record.</p>`,
    next_cursor && html`<p><a href="${older}">Older changes</a></p>`,
  ]);
}

async function hasChanges(page: Visit, subject: Subject, is_undoable?: true): Promise<boolean> {
  if (!page.mayCall("change_list_in_words")) return false;
  return (await page.call("change_list_in_words", { ...subject, is_undoable, limit: 1 })).changes.length > 0;
}

/** An Undo button, if there is something to undo and the member may propose it. */
export async function undoIfAny(page: Visit, subject: Subject, label = "Undo"): Promise<Content> {
  return mayUndo(page) && (await hasChanges(page, subject, true)) && undoForm(page, subject, label);
}

export async function undoButtons(page: Visit, subject: Omit<Subject, "receipt_ids">): Promise<Content> {
  if (!(await hasChanges(page, subject))) return undefined;
  return [
    linkButton("See its changes", page.url("/activity/changes", subject)),
    await undoIfAny(page, subject),
  ];
}

/** Revoking a key takes back nothing by itself, which is easily overlooked. */
export async function offerAfterRevoking(page: Visit, key_id: string): Promise<Content> {
  const undo = await undoIfAny(page, { key_id }, "Undo what it did");
  const activity = linkButton("See what it did", page.url("/activity", { by: `key:${key_id}` }));
  return (
    undo &&
    panel("Undo what this key did?", [
      html`<p>What it changed is still there. An undo first shows what would go back, and keeps what people have changed since.</p>`,
      html`<div class="row">${undo}${activity}</div>`,
    ])
  );
}

/** For a day after a key is revoked, Home tells an owner if none of its latest work has been undone. */
export async function leftByRevokedKeys(page: Visit): Promise<Content> {
  if (!page.mayCall("approval_decide") || !page.mayCall("change_list_activity")) return undefined;
  const revoked_since = new Date(Date.now() - DAY_MS).toISOString();
  const { keys } = await page.call("workspace_key_list", { revoked_since, limit: 3 });
  const noticeOf = async ({ id: key_id, name }: ApiKey) => {
    const [latest] = (await page.call("change_list_activity", { key_id, limit: 1 })).entries;
    return (
      latest?.state === "standing" &&
      notice(
        "info",
        html`The key “${revealed(name ?? "Unnamed")}” is revoked, but what it changed is still there. <a href="${page.url("/activity", { by: `key:${key_id}` })}">See it in Activity</a>, where you can undo it.`,
      )
    );
  };
  return Promise.all(keys.map(noticeOf));
}
