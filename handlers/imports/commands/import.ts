import { setTimeout as sleep } from "node:timers/promises";
import { counted, Failure, inert, print, quoted, wrongUsage } from "svc/internal/cli";
import type { Import, ImportChange } from "../../../generated/types.ts";
import {
  awaitScan,
  connectToServer,
  type Progress,
  type Server,
  sendFile,
  withProgress,
} from "../../artifacts/commands/index.ts";
import { kindOn } from "./kinds.ts";
import { type KindFlags, objectTypeInput } from "./object-type.ts";

interface ImportFlags extends KindFlags {
  dryRun?: boolean;
  map?: string[];
  locale?: string;
  currency?: string;
  sheet?: string;
  overwrite?: boolean;
  skipInvalid?: boolean;
}

const LONGEST_POLL_MS = 250;
const APPROVAL_POLL_MS = 2000;

export async function importFile(name: string, path: string, flags: ImportFlags): Promise<void> {
  const server = connectToServer();
  const { locale, sheet, overwrite, dryRun: dry_run, skipInvalid: skip_invalid } = flags;
  const map = flags.map && mapOf(flags.map);
  const { kind, call, takes_currency } = await kindOn(server, name, "import");
  const input = {
    ...(await objectTypeInput(server.client, kind, flags)),
    map,
    locale,
    currency: takes_currency ? flags.currency : undefined,
    overwrite,
    sheet,
    dry_run,
    skip_invalid,
  };
  const report = await withProgress(async (progress) => {
    // The upload is restricted, since the file may hold what other members are denied, such as invoices.
    const sent = await sendFile(server, path, { inheritance_mode: "restricted" }, progress);
    const { artifact_id, reason } = await awaitScan(server, sent, progress);
    if (!artifact_id) throw new Failure(inert(`${path} was held. ${reason}`));
    const { data } = await call({ ...input, artifact_id } as never);
    return follow(server, data.import.id, progress);
  });

  const problems = (report.problems ?? []).map(
    ({ line, column, reason }) =>
      `Line ${line}${column === null ? "" : `, column ${quoted(column)}`}: ${reason}`,
  );
  const lines = linesOf(report);
  if (flags.json || lines.length > 0) print(flags, { import: report }, lines.map(inert).join("\n"));
  for (const line of problems) console.error(inert(line));
  if (report.error === null) return;
  console.error(inert(`svc: ${report.error}`));
  process.exitCode = 1;
}

/** A comma ends a pair only once that pair has its `=`, so a column's name may hold one. */
function mapOf(texts: string[]): Record<string, string> {
  const pairs = texts.flatMap((text) => {
    const found = [...text.matchAll(/([^=]+)=([^,=]*(?:,[^,=]+)*$|[^,=]*)(?:,|$)/gy)];
    if (found.map(([whole]) => whole).join("") === text && found.length > 0) return found;
    throw wrongUsage(`--map takes pairs such as "Column=field", not ${quoted(text)}.`);
  });
  return Object.fromEntries(pairs.map(([, left = "", right = ""]) => [left.trim(), right.trim()]));
}

async function follow(server: Server, import_id: string, progress: Progress): Promise<Import> {
  let isAnnounced = false;
  for (let pause = 20; ; pause = Math.min(pause * 1.5, LONGEST_POLL_MS)) {
    const report = (await server.client.import_get({ import_id })).data.import;
    const { status, filename } = report;
    if (status === "completed" || status === "failed") return report;
    if (report.approval) {
      if (!isAnnounced)
        console.error(
          inert(
            `\nAn owner must approve this import, which goes on even if you stop waiting: ${report.approval.url}`,
          ),
        );
      isAnnounced = true;
      await sleep(APPROVAL_POLL_MS);
      continue;
    }
    const { done, total } = report.progress;
    const label = `${status === "checking" ? "Checking" : "Importing"} ${filename}`;
    if (total === 0) progress.say(label);
    else progress.show(label, done, total, (count) => count.toLocaleString("en"));
    await sleep(pause);
  }
}

function linesOf(report: Import): string[] {
  const { kind, filename, dry_run, error, counts, columns = [], warnings = [], changes = [] } = report;
  const { rows, created, updated, unchanged, skipped, merged, invalid } = counts;
  const figures = [
    `${created} created`,
    `${updated} updated`,
    `${unchanged} unchanged`,
    `${skipped} skipped`,
  ];
  if (merged > 0) figures.push(`${merged} merged into others`);
  if (invalid > 0) figures.push(`${invalid} bad`);
  const lead = dry_run ? "Dry run, so nothing changed" : error ? "Failed" : `Imported ${kind}`;
  const used = columns.flatMap(({ name, field }) => (field === null ? [] : `${name} → ${field}`));
  const leftOut = columns.flatMap(({ name, field }) => (field === null ? quoted(name) : []));
  const unlisted = changes.length > 0 ? updated - changes.length : 0;
  return [
    (rows > 0 || !error) && `${lead}. Of ${counted(rows, "row")} in ${filename}: ${figures.join(", ")}.`,
    used.length > 0 && `Columns: ${used.join(", ")}.`,
    leftOut.length > 0 && `Left out: ${leftOut.join(", ")}.`,
    ...changes.flatMap(linesOfChange),
    unlisted > 0 && `${counted(unlisted, "more record")} would change.`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].filter((line) => line !== false);
}

function linesOfChange({ line, id, name, fields }: ImportChange): string[] {
  const shown = (value: string | null) => (value === null ? "(none)" : JSON.stringify(value));
  return [
    `Line ${line} would change ${name === null ? id : `${quoted(name)} (${id})`}:`,
    ...fields.map(({ field, before, after }) => `  ${field}: ${shown(before)} → ${shown(after)}`),
  ];
}
