import { expect } from "vitest";
import { openDriver } from "../../../runtime/storage/open.ts";
import { plainBrowser } from "../../support/console.ts";
import { sqlOver } from "../../support/database.ts";
import { scratchFolder } from "../../support/folders.ts";

/** A data folder and its database, worked by whichever version of the package the terminal's project has installed. */
export function installation(terminal, { url: databaseUrl, adminUrl } = {}) {
  const dataDir = scratchFolder();
  const command = `SVC_DATA_DIR='${dataDir}' ${databaseUrl ? `DATABASE_URL='${databaseUrl}'` : ""} node_modules/.bin/svc`;
  const svc = async (words) => JSON.parse(await terminal.run(`${command} ${words} --json`));

  async function serve(flags = "") {
    const running = terminal.begin(`${command} serve ${flags}`);
    const [, url] = await running.printed(/listening on (\S+),/);
    const stop = async () => expect((await running.stop()).stderr).not.toMatch(/"level":(?:50|"error")/);
    return { url, printed: running.printed, stop };
  }

  /** Every row of every table. No server may have the database open. */
  async function rows() {
    const driver = await openDriver({ databaseUrl: adminUrl, dataDir });
    const [sql, byTable] = [sqlOver(driver), {}];
    try {
      const tables = await sql("select tablename::text as name from pg_tables where schemaname = 'public'");
      for (const { name } of tables)
        byTable[name] = (await sql(`select to_jsonb(t) as row from "${name}" t`)).map(({ row }) => row);
      return byTable;
    } finally {
      await driver.close();
    }
  }
  return { svc, serve, rows };
}

/** A browser that has posted a sign-in form, in this workspace's console. */
export async function signedIn(url, org, path, fields = {}) {
  const browser = plainBrowser(`${url}/app/${org}`);
  expect((await browser.post(path, fields)).status).toBe(200);
  return browser;
}
