import { ToolError } from "../../../errors/tool-error.ts";
import { addressOf, findAccount, isActiveSomewhere } from "../../../identity/accounts.ts";
import { newSignInLink } from "../../../identity/links.ts";
import { countAttempt } from "../../../identity/throttle.ts";
import { html } from "../html.ts";
import type { View } from "../page.ts";
import { button, input } from "../ui/fields.ts";
import { RECOVERY_PATH, SIGN_IN_PATH } from "./paths.ts";
import { PROOF_ENDS, PROOF_WARNING } from "./proof-words.ts";
import type { Visit } from "./visit.ts";

const LINK_MINUTES = 30;

function recoveryView(visit: Visit, email = ""): View {
  const way = visit.services.smtp
    ? visit.form(visit.step(RECOVERY_PATH), [
        input({
          name: "email",
          label: "Email",
          type: "email",
          value: email,
          autocomplete: "username",
          isRequired: true,
        }),
        button("Mail me a link", { style: "primary" }),
      ])
    : html`<p>This server sends no mail, so ask its operator for a link. That is whoever installed it or runs it for you.</p>
<details><summary>For the operator</summary><p>Make the link with <code>svc admin sign-in-link</code>.</p></details>`;
  const byOwner = html`<h2>Joined by invitation?</h2>
<p>Ask an owner of your workspace to open <strong>Members</strong>, choose you, and press <strong>Make a sign-in link</strong>. With that link you keep everything, and choose a new password.</p>`;
  const others = html`<h2>${visit.services.smtp ? "Or get a link by mail" : "Otherwise"}</h2>${way}<p class="hint">${PROOF_WARNING}</p>`;
  return {
    title: "Get a sign-in link",
    back: { label: "Sign in", href: visit.step(SIGN_IN_PATH) },
    body: [byOwner, others],
  };
}

export function showRecovery(visit: Visit): Response {
  return visit.show(recoveryView(visit));
}

export async function submitRecovery(visit: Visit): Promise<Response> {
  const { browser, services } = visit;
  const form = await browser.form();
  const typed = form.text("email");
  if (!services.smtp) return showRecovery(visit);
  try {
    const email = addressOf(typed);
    if (email === undefined) throw new ToolError("INVALID_FIELD", "That is not an email address.");
    return await visit.once(form, undefined, async () => {
      await countAttempt(services.database, "recovery", email);
      // Not awaited: neither the time taken nor a failure may show whether the address is a member's.
      mailLink(visit, email).catch((err) => {
        services.log.error({ request_id: visit.c.env.exchange.id, err }, "sign-in link not mailed");
      });
      return {
        redirect: visit.step(SIGN_IN_PATH),
        notice: "If that address is a member's, a link is on its way to it.",
      };
    });
  } catch (thrown) {
    return visit.refuse(thrown, recoveryView(visit, typed));
  }
}

async function mailLink(visit: Visit, email: string): Promise<void> {
  const { services } = visit;
  if (!(await isActiveSomewhere(services.database, email))) return;
  const url = visit.withDestination(await newSignInLink(services, email, LINK_MINUTES));
  const warning = (await findAccount(services.database, email))?.only_workspace_id
    ? `You joined by invitation, so using it confirms your address. ${PROOF_ENDS} Its page says what you would lose before you go on.\n\n`
    : "";
  await services.sendMail({
    to: [email],
    subject: `Your link to sign in to ${new URL(services.publicUrl).host}`,
    text: `This link signs you in, once, within ${LINK_MINUTES} minutes:\n\n${url}\n\n${warning}If you did not ask for it, ignore this mail.\n`,
  });
}
