import { findAccount } from "../../../identity/accounts.ts";
import { isFresh, PASSWORD_LENGTH, setPassword } from "../../../identity/passwords.ts";
import type { ConsoleSession } from "../../../identity/sessions.ts";
import { endedByProof } from "../../sign-in/at-stake.ts";
import { type Html, html } from "../html.ts";
import type { Redirect, View } from "../page.ts";
import { signInUrl } from "../signed-out.ts";
import { notice } from "../ui/display.ts";
import { button, input } from "../ui/fields.ts";
import { ACCOUNT_PATH, RECOVERY_PATH, WELCOME_PATH } from "./paths.ts";
import { afterProof, PROOF_WARNING } from "./proof-words.ts";
import type { Visit } from "./visit.ts";

const SAVED = "Your password is saved.";

async function passwordForm(visit: Visit, session: ConsoleSession, action: string): Promise<Html> {
  const hasPassword = Boolean((await findAccount(visit.services.database, session.email))?.password_hash);
  const fields = [
    html`<input type="hidden" value="${session.email}" autocomplete="username">`,
    hasPassword &&
      !isFresh(session) &&
      input({
        name: "current",
        label: "Current password",
        type: "password",
        autocomplete: "current-password",
        isRequired: true,
      }),
    input({
      name: "password",
      label: "New password",
      hint: `At least ${PASSWORD_LENGTH.least} characters. Saving it signs you out of other browsers.`,
      type: "password",
      autocomplete: "new-password",
      isRequired: true,
    }),
    button(hasPassword ? "Change password" : "Set password", { style: "primary" }),
  ];
  return visit.form(action, fields, session);
}

async function accountView(visit: Visit, session: ConsoleSession): Promise<View> {
  const { browser } = visit;
  const unproven = html`You joined by invitation, so this sign-in reaches that workspace only. To reach others, <a href="${browser.href(RECOVERY_PATH)}">get a sign-in link</a>. ${PROOF_WARNING}`;
  const body = [
    Boolean(session.onlyWorkspaceId) && notice("info", unproven),
    await passwordForm(visit, session, browser.href(ACCOUNT_PATH)),
    html`<p><a href="${browser.href("/app")}">Back to the console</a></p>`,
  ];
  return { title: "Your account", lead: session.email, body };
}

/** The first page after a sign-in that leaves someone without a password that they know. */
async function welcomeView(visit: Visit, session: ConsoleSession): Promise<View> {
  const ended = await endedByProof(visit.services.database, session.email);
  const body = [
    ended && afterProof(visit, ended),
    html`<p>You are signed in as <strong>${session.email}</strong>. With a password you can sign in again, and on your other devices.</p>`,
    await passwordForm(visit, session, visit.step(WELCOME_PATH)),
    html`<p><a href="${visit.browser.href(visit.destination)}">Not now</a></p>`,
  ];
  return { title: "Choose a password", body };
}

function passwordPage(viewOf: typeof accountView, afterwards: (visit: Visit) => string) {
  async function GET(visit: Visit): Promise<Response> {
    const session = await visit.browser.session();
    return session ? visit.show(await viewOf(visit, session)) : visit.browser.redirect(signInUrl(visit.c));
  }
  async function POST(visit: Visit): Promise<Response> {
    const { browser, services } = visit;
    const session = await browser.session();
    if (!session) return browser.redirect(signInUrl(visit.c));
    const form = await browser.form(session);
    const save = async (): Promise<Redirect> => {
      await setPassword(services.database, session, form.text("password"), form.text("current"));
      return { redirect: browser.href(afterwards(visit)), notice: SAVED };
    };
    try {
      return await visit.once(form, session, save);
    } catch (thrown) {
      return visit.refuse(thrown, await viewOf(visit, session));
    }
  }
  return { GET, POST };
}

export const accountPage = passwordPage(accountView, () => ACCOUNT_PATH);
export const welcomePage = passwordPage(welcomeView, ({ destination }) => destination);
