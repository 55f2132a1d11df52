import type { Services } from "../../../core/services.ts";
import { findAccount } from "../../../identity/accounts.ts";
import type { ConsoleSession } from "../../../identity/sessions.ts";
import { type Content, html } from "../html.ts";
import { notice } from "../ui/display.ts";
import { WELCOME_PATH } from "./paths.ts";

/** An invitation works once, so a member who came by one and has no password is locked out when the session ends. */
export async function passwordReminder(
  { database }: Services,
  { email, onlyWorkspaceId }: ConsoleSession,
  basePath: string,
): Promise<Content> {
  if (!onlyWorkspaceId || (await findAccount(database, email))?.password_hash) return undefined;
  const link = html`<a href="${basePath}${WELCOME_PATH}">Choose a password</a>`;
  return notice("warn", html`${link}, so that you can sign in again. Your invitation link worked only once.`);
}
