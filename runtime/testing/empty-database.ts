import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../source-files.ts";
import { openEmbedded } from "../storage/embedded.ts";

/** Making a database takes seconds and copying one does not, so an empty one is cached. In `node_modules` it would be deployed too. */
export async function createEmptyDatabase(dataDir: string): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
  const cached = join(homedir(), `.cache/svc/pglite-${dependencies["@electric-sql/pglite"]}`);
  if (existsSync(cached)) return cpSync(cached, dataDir, { recursive: true });
  await (await openEmbedded(dataDir, false)).close();
  const draft = `${cached}-${crypto.randomUUID()}`;
  try {
    mkdirSync(draft, { recursive: true });
    cpSync(dataDir, draft, { recursive: true });
    renameSync(draft, cached);
  } catch {
    // Another process was first, or the home folder is read-only.
    if (existsSync(draft)) rmSync(draft, { recursive: true });
  }
}
