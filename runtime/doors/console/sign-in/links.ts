import { ToolError } from "../../../errors/tool-error.ts";
import { acceptInvitation, findInvitation } from "../../../identity/invitations.ts";
import { findLink } from "../../../identity/links.ts";
import { spendLink } from "../../sign-in/prove-address.ts";
import { html } from "../html.ts";
import { button } from "../ui/fields.ts";
import { signInView } from "./password.ts";
import { SIGN_IN_PATH } from "./paths.ts";
import type { Visit } from "./visit.ts";

const secretOf = ({ c }: Visit) => c.req.param("secret") ?? "";

/** Opening a link spends nothing, because mail scanners and chat previews open links too. */
function offer(visit: Visit, title: string, email: string): Response {
  const body = html`<p>This link signs you in as <strong>${email}</strong>. It works once, so set a password on your account page afterwards.</p>
<form class="stack" method="post" action="${visit.step(visit.c.req.path)}">${button("Sign in", { style: "primary" })}</form>`;
  return visit.show({ title, body });
}

function deadLink(visit: Visit): Response {
  const error = new ToolError("NOT_FOUND", "It has been used, or it has expired. Ask for a new one.");
  const body = html`<p><a href="${visit.step(SIGN_IN_PATH)}">Other ways in</a></p>`;
  return visit.refuse(error, { title: "This link no longer works", body });
}

export async function showLink(visit: Visit): Promise<Response> {
  const link = await findLink(visit.services.database, secretOf(visit));
  return link ? offer(visit, "Welcome", link.email) : deadLink(visit);
}

export async function showInvitation(visit: Visit): Promise<Response> {
  const invitation = await findInvitation(visit.services.database, secretOf(visit));
  return invitation ? offer(visit, `Join ${invitation.workspaceName}`, invitation.email) : deadLink(visit);
}

const submitWith = (spend: typeof spendLink) => async (visit: Visit) => {
  await visit.browser.form();
  try {
    const token = await spend(visit.services.database, secretOf(visit));
    return token === undefined ? deadLink(visit) : await visit.enter(token);
  } catch (thrown) {
    return visit.refuse(thrown, signInView(visit));
  }
};

export const submitLink = submitWith(spendLink);
export const submitInvitation = submitWith(acceptInvitation);
