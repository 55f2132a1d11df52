import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "../../runtime/contract/schema.ts";
import { Failure } from "../../runtime/errors/failure.ts";
import { migrationFiles, parseMigration } from "../../runtime/storage/migration-files.ts";
import { type Report, wholeFile } from "../diagnostics/report.ts";
import { Repository } from "../diff/git.ts";
import { json } from "../emit/output.ts";
import { type Changes, readIfPresent } from "../files.ts";

const CHECKSUMS_FILE = "checksums.json";

interface Options {
  root: string;
  check?: boolean;
}

const checksumOf = (bytes: Uint8Array) => parseMigration(bytes)?.checksum;

/**
 * Reports each migration that has changed or gone since it was committed, because a server that applied it would refuse to
 * start. It gives the checksums to record, those of the `planned` files included.
 */
export function recordChecksums(
  { root, check }: Options,
  folder: string,
  planned: Changes,
  report: Report,
): Changes {
  const recordFile = `${folder}/${CHECKSUMS_FILE}`;
  const recordText = readIfPresent(join(root, recordFile));
  const recorded = parseRecord(recordText ?? "{}");
  if (!recorded) {
    const remedy = "restore it from version control; after a merge, keep the lines of both sides";
    report.add("migration-missing", wholeFile(recordFile), "This file is not a JSON object.", remedy);
    return {};
  }

  const checksums: Record<string, string | undefined> = {};
  for (const name of migrationFiles(join(root, folder))) {
    const file = `${folder}/${name}`;
    const [current, expected] = [checksumOf(readFileSync(join(root, file))), recorded[name]];
    checksums[name] = current;
    if (current === undefined) {
      report.add("migration-missing", wholeFile(file), "This migration is not UTF-8.", "save it as UTF-8");
      continue;
    }
    if (current === expected) continue;

    const { versions, isComplete } = historyOf(root, file);
    // A new file may be edited until its first commit. Where nothing was recorded yet, only its last commit counts.
    const committed = versions.find((one) => one === expected) ?? versions.at(recordText ? -1 : 0);
    if (committed !== undefined && committed !== current) {
      const remedy = `restore it, and add a new migration; if no database has applied it, give it the checksum ${current} in ${CHECKSUMS_FILE}`;
      const message =
        "This migration has changed since it was committed. A server that applied it would not start.";
      report.add("migration-edited", wholeFile(file), message, remedy);
    } else if (check && expected !== undefined && !isComplete) {
      const remedy =
        "restore it, and add a new migration; if it is still new, run `svc generate` to record it";
      report.add(
        "migration-edited",
        wholeFile(file),
        "This migration has changed since it was recorded.",
        remedy,
      );
    }
  }
  for (const name of Object.keys(recorded).filter((name) => !(name in checksums))) {
    const file = `${folder}/${name}`;
    const { versions, isComplete } = historyOf(root, file);
    if (versions.length === 0 && (isComplete || !check)) continue;
    const remedy = `restore it; if no database has applied it, remove its line from ${CHECKSUMS_FILE}`;
    report.add("migration-missing", wholeFile(file), "This migration is gone.", remedy);
  }
  for (const [file, sql] of Object.entries(planned))
    if (sql && file.endsWith(".sql")) checksums[file.slice(folder.length + 1)] = checksumOf(Buffer.from(sql));

  const isUnchanged = json(checksums) === (recordText ?? json({}));
  return isUnchanged ? {} : { [recordFile]: json(checksums) };
}

function parseRecord(text: string): Record<string, unknown> | undefined {
  try {
    const record: unknown = JSON.parse(text);
    return isRecord(record) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** The checksums that a file has had in git, newest first. A shallow clone knows only some, and a plain folder none. */
function historyOf(root: string, file: string) {
  try {
    const repository = new Repository(root);
    return { versions: repository.versionsOf(file).map(checksumOf), isComplete: !repository.isShallow() };
  } catch (error) {
    if (error instanceof Failure) return { versions: [], isComplete: false };
    throw error;
  }
}
