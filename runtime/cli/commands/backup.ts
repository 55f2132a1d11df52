import { createReadStream } from "node:fs";
import { access } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { Summary } from "../../backup/entries.ts";
import type { Restored } from "../../backup/restore.ts";
import { Backup } from "../../backup/write.ts";
import { blobStoreOf } from "../../blobs/open.ts";
import { Failure } from "../../errors/failure.ts";
import { tryLockDatabase } from "../../service/lock.ts";
import { projectRoot } from "../../service/roots.ts";
import { readSettings } from "../../settings/index.ts";
import { ConnectionError, DatabaseError } from "../../storage/driver.ts";
import { counted } from "../../text/phrases.ts";
import { withBackupSource } from "../backup-source.ts";
import { inert, type Printing, print } from "../output.ts";
import { assertFree, fileFailure, saveFile } from "../save-file.ts";
import { byteSize, StatusLine } from "../status-line.ts";
import { askToResume, credentialTable, HOW_TO_RESUME } from "./resume.ts";

const MOST_LISTED = 5;

const settingsHere = () => readSettings(process.env, projectRoot());

export async function backup(path: string, flags: Printing & { force?: boolean }): Promise<void> {
  await assertWritable(path, flags);
  const settings = settingsHere();
  await withBackupSource(settings, async (driver) => {
    const made = new Backup(driver, blobStoreOf(settings), settings);
    const bytes = withCount("Backing up", made.bytes());
    await (path === "-"
      ? pipeline(bytes, process.stdout, { end: false }).catch((error) =>
          Promise.reject(fileFailure("write", "standard output", error)),
        )
      : saveFile(path, bytes, flags.force, 0o600));
    const aboutKey = made.holdsKey
      ? "The backup holds the secret key, so keep it as safe as the database."
      : "The backup does not hold SVC_SECRET_KEY, which a restore asks for. Keep both safe, and apart.";
    const said = `Backed up ${contents(made.summary)}. ${aboutKey}`;
    if (path === "-") console.error(said);
    else print(flags, { path, ...made.summary, holds_secret_key: made.holdsKey }, said);
    if (warnOfLost(made.summary, "Check that the settings name the server's own store."))
      process.exitCode = 1;
  }).catch(explainDatabase);
}

export async function restore(
  path: string,
  flags: Printing & { resume?: boolean; newKey?: boolean },
): Promise<void> {
  const settings = settingsHere();
  const source = await contentOf(path);
  const [{ restore }, { codeOf, loadProjects }] = await Promise.all([
    import("../../backup/restore.ts"),
    import("../../service/installation.ts"),
  ]);
  const target = { settings, ...codeOf(await loadProjects()), isNewKey: flags.newKey };
  const lock = await tryLockDatabase(settings, "admin restore");
  if (lock.holder) {
    const { purpose, pid } = lock.holder;
    throw new Failure(
      `The data folder ${settings.dataDir} is in use by \`svc ${purpose}\` (process ${pid}). Point SVC_DATA_DIR at a new folder.`,
    );
  }
  const bytes = withCount("Restoring", source);
  const done = await restore(bytes, target)
    .catch(explainDatabase)
    .catch((error) => Promise.reject(fileFailure("write", `in ${settings.dataDir}`, error)))
    .finally(() => bytes.return().finally(lock.release));
  if (done.left_out.length > 0)
    console.error(
      inert(`svc: Left out, since this code has no place for them: ${done.left_out.join(", ")}.`),
    );
  warnOfLost(done, "They were so when it was made.");
  const [review, next] = flags.resume
    ? await askToResume("now").catch(stillSuspended)
    : [{ resumed: false }, HOW_TO_RESUME];
  print(flags, { ...done, ...review }, [...inParagraphs(done), next].join("\n\n"));
}

function stillSuspended(error: unknown): never {
  console.error("svc: The backup is restored, but was not resumed. Run `svc admin resume`.");
  throw error;
}

function inParagraphs(done: Restored): string[] {
  const { closed_cards, created_at, ended } = done;
  const closed =
    closed_cards > 0 ? ` Closed ${counted(closed_cards, "open card")}, so that nothing is sent twice.` : "";
  const restored = `Restored ${contents(done)}, as of ${created_at}.${closed}`;
  if (ended.length === 0) return [restored];
  return [
    restored,
    "The secrets of these ended with the old key, so their owners must set them again:",
    credentialTable(ended),
  ];
}

async function assertWritable(path: string, { json, force }: Printing & { force?: boolean }): Promise<void> {
  if (path !== "-") return assertFree(path, force);
  if (json) throw new Failure("--json and - both need standard output. Drop one.", 2);
  if (process.stdout.isTTY) throw new Failure("A backup is not for a terminal. Pipe it, or name a file.", 2);
}

/** The file is opened only once it is read, so a refusal before that leaves nothing to close. */
async function contentOf(path: string): Promise<AsyncIterable<Buffer>> {
  const refuse = (error: unknown) => Promise.reject(fileFailure("read", inert(path), error));
  if (path !== "-") await access(path).catch(refuse);
  else if (process.stdin.isTTY) throw new Failure("A backup cannot be typed. Pipe it, or name a file.", 2);
  return (async function* () {
    try {
      yield* path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
    } catch (error) {
      await refuse(error);
    }
  })();
}

async function* withCount(label: string, content: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void, void> {
  const status = new StatusLine();
  let [total, shownAt] = [0, 0];
  try {
    for await (const bytes of content) {
      total += bytes.length;
      if (total - shownAt >= 2 ** 20) {
        shownAt = total;
        status.say(`${label}: ${byteSize(total)}`);
      }
      yield bytes;
    }
  } finally {
    status.clear();
  }
}

const contents = ({ workspaces, rows, files }: Summary) =>
  `${counted(workspaces, "workspace")}, ${counted(rows, "row")} and ${counted(files, "file")}`;

function warnOfLost({ lost_files }: Summary, advice: string): boolean {
  if (lost_files.length === 0) return false;
  const listed = lost_files.slice(0, MOST_LISTED).join(", ") + (lost_files.length > MOST_LISTED ? ", …" : "");
  console.error(
    inert(
      `svc: The backup lacks ${counted(lost_files.length, "file")}, missing or damaged in the store: ${listed}. ${advice}`,
    ),
  );
  return true;
}

function explainDatabase(error: unknown): never {
  if (error instanceof DatabaseError) throw new Failure(`The database refused: ${inert(error.detail)}.`);
  if (error instanceof ConnectionError)
    throw new Failure(`Cannot reach Postgres at DATABASE_URL (${error.message}).`);
  throw error;
}
