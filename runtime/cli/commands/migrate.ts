import { existsSync } from "node:fs";
import { codeOf, loadProjects } from "../../service/installation.ts";
import { lockDatabase } from "../../service/lock.ts";
import { projectRoot } from "../../service/roots.ts";
import { type Code, type Due, dueWhenEmpty, inWords, migrateOnly } from "../../service/schema.ts";
import { readSettings, type Settings } from "../../settings/index.ts";
import { embeddedFolder } from "../../storage/folder-lock.ts";
import { openWith } from "../../storage/open.ts";
import { inert, type Printing, print } from "../output.ts";

export async function migrate(flags: Printing & { dryRun?: boolean }): Promise<void> {
  const settings = readSettings(process.env, projectRoot());
  const isDryRun = flags.dryRun === true;
  const due = await migrateAt(settings, codeOf(await loadProjects()), isDryRun);
  const lines = inWords(due).map((change) => `  ${inert(change)}`);
  const heading = isDryRun ? "Nothing was changed. `svc migrate` would apply:" : "Applied:";
  print(
    flags,
    { dry_run: isDryRun, ...due },
    lines.length === 0 ? "The database is up to date." : [heading, ...lines].join("\n"),
  );
}

async function migrateAt(settings: Settings, code: Code, isDryRun: boolean): Promise<Due> {
  // Opening an embedded database would make it.
  if (isDryRun && settings.databaseUrl === undefined && !existsSync(embeddedFolder(settings.dataDir)))
    return dueWhenEmpty(code);
  const release = await lockDatabase(settings, "migrate");
  return openWith(settings, async (driver) => {
    const due = await migrateOnly(driver, code, isDryRun);
    await driver.close();
    return due;
  }).finally(release);
}
