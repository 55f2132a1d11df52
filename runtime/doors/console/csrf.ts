// A form's CSRF token has two parts. The first ties it to a session. The second tells whose it was, even once that has ended.
import type { Secrets } from "../../identity/secrets.ts";
import { type ConsoleSession, SESSION_SECONDS } from "../../identity/sessions.ts";
import { CSRF_FIELD, type Form } from "./form.ts";

/** A page may be left open for as long again as its session could last. */
const AUTHOR_LASTS_MS = 2 * SESSION_SECONDS * 1000;

export function csrfToken(secrets: Secrets, { token, email, startedAt }: ConsoleSession): string {
  const author = Buffer.from(`${Date.parse(startedAt)} ${email}`).toString("base64url");
  return [secrets.sign("csrf", token), author, secrets.sign("form author", author)].join(".");
}

export function isOfSession(secrets: Secrets, form: Form, { token }: ConsoleSession): boolean {
  return secrets.verify("csrf", token, form.text(CSRF_FIELD).split(".")[0] ?? "");
}

/** The address of the person to whom this server showed the form. It is no permission to act. */
export function authorOf(secrets: Secrets, form: Form): string | undefined {
  const [, author = "", signature = ""] = form.text(CSRF_FIELD).split(".");
  if (!secrets.verify("form author", author, signature)) return undefined;
  const [startedAt, email] = Buffer.from(author, "base64url").toString().split(" ");
  return Date.now() - Number(startedAt) < AUTHOR_LASTS_MS ? email : undefined;
}
