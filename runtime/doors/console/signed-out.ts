import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { HttpContext } from "../http/exchange.ts";
import { sentUrl } from "../http/read-request.ts";
import { Browser } from "./browser.ts";
import type { Form } from "./form.ts";
import { keepForm } from "./kept-forms.ts";
import type { AnyPage } from "./page.ts";
import { SIGN_IN_PATH } from "./sign-in/paths.ts";
import { isMultipart, withPostedFile } from "./upload.ts";

const here = (c: HttpContext) => sentUrl(c).pathname + sentUrl(c).search;

/** Where to send someone who is not signed in, so that they come back afterwards. */
export function signInUrl(c: HttpContext, next = here(c)): string {
  return `${c.env.basePath}${SIGN_IN_PATH}${/^\/app(?:\?|$)/.test(next) ? "" : `?${new URLSearchParams({ next })}`}`;
}

/** Answers a request that has no session. If it is a form from one of our pages, what was typed waits for its author. */
export async function askToSignIn(
  c: HttpContext,
  services: Services,
  upload?: AnyPage["upload"],
): Promise<Response> {
  const browser = new Browser(c, services);
  if (c.req.method !== "POST") return browser.redirect(signInUrl(c));
  try {
    const rules = { check: (form: Form) => browser.authorOf(form), admit: () => false };
    const form =
      upload && isMultipart(c)
        ? await withPostedFile(services, c, { ...upload, ...rules }, async (form) => form)
        : await browser.uncheckedForm();
    const next = await keepForm(services, browser.authorOf(form), here(c), form);
    return browser.redirect(
      signInUrl(c, next),
      "You had been signed out. Sign in, and what you typed will be there.",
    );
  } catch (error) {
    if (!(error instanceof ToolError && ["FORBIDDEN", "PAYLOAD_TOO_LARGE"].includes(error.code))) throw error;
    return browser.redirect(signInUrl(c));
  }
}
