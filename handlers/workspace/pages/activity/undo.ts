// Every Undo button posts to the Activity page, which files the card and leads to it.
import { button, type Content, type Form, hidden, html, type Redirect } from "svc/console";
import type { Visit } from "../../../../generated/handlers.ts";

const FIELDS = ["key_id", "run_id", "import_id", "undo_id", "since", "until"] as const;

/** Whose changes to take back. */
export type Subject = Partial<Record<(typeof FIELDS)[number], string>> & { receipt_ids?: string[] };

export const mayUndo = (page: Visit) => page.mayCall("change_propose_undo") && page.mayUse("approvals");

export function undoForm(
  page: Visit,
  subject: Subject,
  label: Content = "Undo",
  style?: "small" | "primary",
): Content {
  if (!mayUndo(page) || subject.receipt_ids?.length === 0) return undefined;
  const fields = Object.entries(subject).map(([name, value]) => value && hidden(name, String(value)));
  const to = page.url("/activity", page.path === "/activity" ? page.query : {});
  return page.form("undo", [fields, button(label, { style })], { to });
}

/** A page has many Undo buttons, and a screen reader must tell them apart. */
export const undoOf = (what: string) => html`Undo<span class="unseen">: ${what}</span>`;

export async function proposeUndo(page: Visit, form: Form): Promise<Redirect> {
  const subject: Subject = { receipt_ids: form.optional("receipt_ids")?.split(",") };
  for (const name of FIELDS) subject[name] = form.optional(name);
  const { approval } = await page.call("change_propose_undo", subject);
  return { redirect: page.url(`/approvals/${approval.id}`) };
}
