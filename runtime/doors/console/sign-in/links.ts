import { ToolError } from "../../../errors/tool-error.ts";
import { findAccount } from "../../../identity/accounts.ts";
import { acceptInvitation, findInvitation } from "../../../identity/invitations.ts";
import { findLink } from "../../../identity/links.ts";
import type { Database } from "../../../storage/database.ts";
import { atStake } from "../../sign-in/at-stake.ts";
import { spendLink } from "../../sign-in/prove-address.ts";
import { type Content, html } from "../html.ts";
import { linkButton, notice } from "../ui/display.ts";
import { button } from "../ui/fields.ts";
import { signInView } from "./password.ts";
import { SIGN_IN_PATH } from "./paths.ts";
import { beforeProof } from "./proof-words.ts";
import type { Entry, Visit } from "./visit.ts";

const secretOf = ({ c }: Visit) => c.req.param("secret") ?? "";

/** Opening a link spends nothing, because mail scanners and chat previews open links too. */
function offer(visit: Visit, title: string, email: string, warning?: Content): Response {
  const body = html`<p>This link signs you in as <strong>${email}</strong>. It works once, so set a password afterwards.</p>
${warning}${visit.form(visit.step(visit.c.req.path), button("Sign in", { style: "primary" }))}`;
  return visit.show({ title, body });
}

class DeadLink extends ToolError {
  constructor() {
    super("NOT_FOUND", "It has been used, or it has expired. Ask for a new one.");
  }
}

async function deadLink(visit: Visit): Promise<Response> {
  // Going back after signing in comes here, and must not look as if the sign-in had failed.
  const session = await visit.browser.session();
  if (session) {
    const body = html`<p>This link has been used or has expired, but this browser is signed in as <strong>${session.email}</strong>.</p>
${linkButton("Continue", visit.browser.href(visit.destination), "primary")}<p><a href="${visit.step(SIGN_IN_PATH)}">Sign in as someone else</a></p>`;
    return visit.show({ title: "You are signed in", body });
  }
  const body = html`<p><a href="${visit.step(SIGN_IN_PATH)}">Other ways in</a></p>`;
  return visit.refuse(new DeadLink(), { title: "This link no longer works", body });
}

export async function showLink(visit: Visit): Promise<Response> {
  const link = await findLink(visit.services.database, secretOf(visit));
  if (!link) return deadLink(visit);
  const stake = await atStake(visit.services.database, link.email);
  return offer(visit, "Welcome", link.email, stake && beforeProof(visit, stake));
}

export async function showInvitation(visit: Visit): Promise<Response> {
  const invitation = await findInvitation(visit.services.database, secretOf(visit));
  if (!invitation) return deadLink(visit);
  const { email, workspaceName, isReopened } = invitation;
  if (!isReopened) return offer(visit, `Join ${workspaceName}`, email);
  const warning =
    "Your old password stops working, and your other browsers are signed out. All else stays as it is.";
  return offer(visit, `Back to ${workspaceName}`, email, notice("info", warning));
}

const submitWith =
  (spend: (database: Database, secret: string) => Promise<Partial<Entry>>) => async (visit: Visit) => {
    const form = await visit.browser.form();
    try {
      return await visit.once(form, undefined, async () => {
        const { token, asksForPassword } = await spend(visit.services.database, secretOf(visit));
        if (token === undefined) throw new DeadLink();
        return { token, asksForPassword };
      });
    } catch (thrown) {
      return thrown instanceof DeadLink ? deadLink(visit) : visit.refuse(thrown, signInView(visit));
    }
  };

export const submitLink = submitWith(async (database, secret) => {
  const link = await findLink(database, secret);
  const account = link && (await findAccount(database, link.email));
  // Someone who has a password and comes by a link has most likely forgotten it.
  const asksForPassword = Boolean(account?.only_workspace_id ?? account?.password_hash);
  return { token: await spendLink(database, secret), asksForPassword };
});

export const submitInvitation = submitWith(async (database, secret) => ({
  token: await acceptInvitation(database, secret),
  asksForPassword: true,
}));
