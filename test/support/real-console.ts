import { startSession } from "../../runtime/identity/sessions.ts";
import { readSettings } from "../../runtime/settings/index.ts";
import { openDriver } from "../../runtime/storage/open.ts";
import { plainBrowser } from "./console.ts";
import { migrate } from "./migrate.ts";

/** Signs a member in before a real server starts on these settings. It gives a function that approves a card there. */
export async function approverFor(env, email) {
  const database = await migrate(await openDriver(readSettings(env, "/")), []);
  const cookies = new Map([["svc_session", await startSession(database, { email })]]);
  await database.close();
  return async ({ id, url }) => {
    const page = await plainBrowser(url, cookies).act(url, "approve", { id });
    if (page.status !== 200) throw new Error(`The card was not approved: ${page.text}`);
  };
}
