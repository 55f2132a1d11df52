import {
  badge,
  button,
  type Content,
  type Form,
  hidden,
  html,
  notice,
  type Redirect,
  revealed,
  twoLines,
} from "svc/console";
import { counted, leashFields, readLeash, writeModeInWords } from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";
import type { ApiKey } from "../../../generated/types.ts";

/** What becomes of the key's writes. An owner can open it to change that. */
export function leashCell(page: Visit, key: ApiKey): Content {
  if (key.revoked_at) return undefined;
  const usage =
    key.write_mode === "run" &&
    key.hourly_cap !== null &&
    html`${key.hourly_usage} of ${key.hourly_cap} an hour ${key.is_at_cap && badge("at its cap", "warn")}`;
  if (!page.mayCall("workspace_key_set")) return twoLines(writeModeInWords(key.write_mode), usage);
  const { action, form } = page.refused ?? {};
  const typed = action === "leash" && form?.text("id") === key.id ? form : undefined;
  const fields = [hidden("id", key.id), leashFields(typed, key), button("Save", { style: "small" })];
  return html`<details${typed && html` open`}><summary>${writeModeInWords(key.write_mode)}</summary>${page.form("leash", fields, { className: "stack" })}</details>${usage && html`<span class="hint">${usage}</span>`}`;
}

export async function setLeash(page: Visit, form: Form): Promise<Redirect> {
  await page.call("workspace_key_set", { id: form.text("id"), ...readLeash(form) });
  return { redirect: page.url("/keys", page.query), notice: "The change holds from the key's next call." };
}

/** A server may have no mail, so the Home page also tells of each key that is at its cap. */
export async function keysAtCap(page: Visit): Promise<Content> {
  const { keys } = await page.call("workspace_key_list", { is_at_cap: true });
  const cards = page.mayUse("approvals") && html` <a href="${page.url("/approvals")}">See its cards</a>.`;
  return keys.map(({ name, email, hourly_cap }) =>
    notice(
      "warn",
      html`The key “${revealed(name ?? "Unnamed")}” of ${email} has reached its cap of ${counted(hourly_cap ?? 0, "record")} an hour, so its writes wait for an owner.${cards} <a href="${page.url("/keys")}">See the key</a>.`,
    ),
  );
}
