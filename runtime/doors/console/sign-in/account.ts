import { findAccount } from "../../../identity/accounts.ts";
import { isFresh, PASSWORD_LENGTH, setPassword } from "../../../identity/passwords.ts";
import type { ConsoleSession } from "../../../identity/sessions.ts";
import { html } from "../html.ts";
import type { View } from "../page.ts";
import { signInUrl } from "../signed-out.ts";
import { notice } from "../ui/display.ts";
import { button, input } from "../ui/fields.ts";
import { RECOVERY_PATH } from "./paths.ts";
import type { Visit } from "./visit.ts";

export const ACCOUNT_PATH = "/app/account";

async function accountView(visit: Visit, session: ConsoleSession): Promise<View> {
  const { browser, services } = visit;
  const hasPassword = Boolean((await findAccount(services.database, session.email))?.password_hash);
  const unproven = html`You joined by invitation, so this sign-in reaches that workspace only. A <a href="${browser.href(RECOVERY_PATH)}">sign-in link</a> proves that the address is yours, and ends the password and keys that you made before.`;
  const fields = html`<input type="hidden" value="${session.email}" autocomplete="username">
${hasPassword && !isFresh(session) && input({ name: "current", label: "Current password", type: "password", autocomplete: "current-password", isRequired: true })}
${input({
  name: "password",
  label: "New password",
  hint: `At least ${PASSWORD_LENGTH.least} characters. Saving it signs you out of other browsers.`,
  type: "password",
  autocomplete: "new-password",
  isRequired: true,
})}
${button(hasPassword ? "Change password" : "Set password", { style: "primary" })}`;
  const body = html`${Boolean(session.onlyWorkspaceId) && notice("info", unproven)}
${visit.form(browser.href(ACCOUNT_PATH), fields, session)}
<p><a href="${browser.href("/app")}">Back to the console</a></p>`;
  return { title: "Your account", lead: session.email, body };
}

export async function showAccount(visit: Visit): Promise<Response> {
  const session = await visit.browser.session();
  return session ? visit.show(await accountView(visit, session)) : visit.browser.redirect(signInUrl(visit.c));
}

export async function changePassword(visit: Visit): Promise<Response> {
  const { browser, services } = visit;
  const session = await browser.session();
  if (!session) return browser.redirect(signInUrl(visit.c));
  const form = await browser.form(session);
  try {
    return await visit.once(form, session, async () => {
      await setPassword(services.database, session, form.text("password"), form.text("current"));
      return { redirect: browser.href(ACCOUNT_PATH), notice: "Your password is saved." };
    });
  } catch (thrown) {
    return visit.refuse(thrown, await accountView(visit, session));
  }
}
