import { ToolError } from "../../../errors/tool-error.ts";
import { signInWithPassword } from "../../../identity/passwords.ts";
import { html } from "../html.ts";
import type { View } from "../page.ts";
import { button, input } from "../ui/fields.ts";
import { OIDC_PATH, RECOVERY_PATH, SIGN_IN_PATH } from "./paths.ts";
import { PROOF_ENDS } from "./proof-words.ts";
import type { Visit } from "./visit.ts";

export function signInView(visit: Visit, email = ""): View {
  const { oidc } = visit.services;
  const form = visit.form(visit.step(SIGN_IN_PATH), [
    input({
      name: "email",
      label: "Email",
      type: "email",
      value: email,
      autocomplete: "username",
      isRequired: true,
    }),
    input({
      name: "password",
      label: "Password",
      type: "password",
      autocomplete: "current-password",
      isRequired: true,
    }),
    button("Sign in", { style: "primary" }),
  ]);
  // The provider is reached by a link, since the policy lets no form end up on another site.
  const body = html`${
    oidc &&
    html`<a class="button" href="${visit.step(OIDC_PATH)}">Continue with ${new URL(oidc.issuer).hostname}</a>
<p class="hint">If you joined by invitation, your first sign-in this way confirms your address. ${PROOF_ENDS}</p>`
  }
${form}
<p><a href="${visit.step(RECOVERY_PATH)}">No password, or forgotten it?</a></p>`;
  return { title: "Sign in", body };
}

export function showSignIn(visit: Visit): Response {
  return visit.show(signInView(visit));
}

export async function submitPassword(visit: Visit): Promise<Response> {
  const form = await visit.browser.form();
  const email = form.text("email");
  try {
    return await visit.once(form, undefined, () =>
      signInWithPassword(visit.services.database, email, form.text("password")).then(
        (token) => ({ token }),
        (error) =>
          error instanceof ToolError && error.code === "FORBIDDEN"
            ? { forbidden: error.message }
            : Promise.reject(error),
      ),
    );
  } catch (thrown) {
    return visit.refuse(thrown, signInView(visit, email));
  }
}
