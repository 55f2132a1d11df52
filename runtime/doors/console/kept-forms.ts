// A form that comes after its session has ended is never acted on. It waits here, and is shown to its author again.
import { randomUUID } from "node:crypto";
import { and, desc, eq, gt, notInArray, sql } from "drizzle-orm";
import { consolePath, ORG_PATTERN } from "../../contract/console-path.ts";
import { isUuid } from "../../contract/formats.ts";
import type { Services } from "../../core/services.ts";
import { keptForms } from "../../core/tables.ts";
import type { ConsoleSession } from "../../identity/sessions.ts";
import { dbOf } from "../../identity/store.ts";
import { CSRF_FIELD, Form, PASSWORDS_FIELD } from "./form.ts";

/** The query parameter that names a kept form. */
export const KEPT = "_kept";
export const NOT_SENT =
  "Nothing was done, because you had been signed out. What you typed is still here, apart from any file or password. Check it, and send it again.";

const PURPOSE = "kept form";
const IN_A_WORKSPACE = new RegExp(`^${consolePath(ORG_PATTERN)}`);
const MOST_FOR_A_PERSON = 10;

const isWaitingFor = (email: string) => and(eq(keptForms.email, email), gt(keptForms.expires_at, sql`now()`));
const newestFirst = desc(keptForms.expires_at);
const linkTo = (url: string, id: string) => `${url}${url.includes("?") ? "&" : "?"}${KEPT}=${id}`;

function opened({ secrets }: Services, { id, content }: typeof keptForms.$inferSelect) {
  return JSON.parse(secrets.decrypt(PURPOSE, content, id)) as Record<"url" | "fields", string>;
}

/** Gives the URL at which its author finds it again. It waits for a day, as long as the operator's sign-in link lasts. */
export async function keepForm(services: Services, email: string, url: string, form: Form): Promise<string> {
  const db = dbOf(services.database);
  const id = randomUUID();
  const fields = String(form.without(CSRF_FIELD, ...form.all(PASSWORDS_FIELD)));
  const content = services.secrets.encrypt(PURPOSE, JSON.stringify({ url, fields }), id);
  await db.insert(keptForms).values({ id, email, content, expires_at: sql`now() + interval '1 day'` });
  const isTheirs = eq(keptForms.email, email);
  const newest = db.select({ id: keptForms.id }).from(keptForms).where(isTheirs).orderBy(newestFirst);
  await db.delete(keptForms).where(and(isTheirs, notInArray(keptForms.id, newest.limit(MOST_FOR_A_PERSON))));
  return linkTo(url, id);
}

/** The person's kept form, if it was posted to this path. It stays, so that a reload loses nothing. */
export async function keptForm(
  services: Services,
  email: string,
  path: string,
  id: string | undefined,
): Promise<Form | undefined> {
  if (!isUuid(id)) return undefined;
  const [row] = await dbOf(services.database)
    .update(keptForms)
    .set({ is_shown: true })
    .where(and(isWaitingFor(email), eq(keptForms.id, id)))
    .returning();
  const kept = row && opened(services, row);
  return kept && kept.url.split("?")[0] === path ? new Form(kept.fields) : undefined;
}

/** Where a form waits that the person has not seen again, for a sign-in that names no destination. */
export async function waitingFormUrl(
  services: Services,
  { email, callers }: ConsoleSession,
): Promise<string | undefined> {
  const rows = await dbOf(services.database)
    .select()
    .from(keptForms)
    .where(and(isWaitingFor(email), eq(keptForms.is_shown, false)))
    .orderBy(newestFirst);
  // They may have left the form's workspace since.
  return rows
    .map((row) => linkTo(opened(services, row).url, row.id))
    .find(
      (url) =>
        !IN_A_WORKSPACE.test(url) ||
        callers.some(({ workspace }) => url.startsWith(consolePath(workspace.org))),
    );
}
