import { setTimeout as sleep } from "node:timers/promises";
import type { Import, ImportKind } from "../../../generated/types.ts";
import { Failure } from "../../errors/failure.ts";
import { counted, listOf, quoted } from "../../text/phrases.ts";
import { type Connection, connect } from "../callers/connection.ts";
import { wrongUsage } from "../callers/wrong-usage.ts";
import { printFile, type RemoteFile } from "../files/fetch-file.ts";
import { awaitVerdict, sendFile } from "../files/send-file.ts";
import { callTool } from "../files/signed-link.ts";
import { inert, type Printing, print } from "../output.ts";
import { type Progress, withProgress } from "../progress.ts";

interface KindFlags extends Printing {
  objectType?: string;
}

interface ImportFlags extends KindFlags {
  dryRun?: boolean;
  map?: string[];
  locale?: string;
  currency?: string;
  sheet?: string;
  skipInvalid?: boolean;
}

const LONGEST_POLL_MS = 250;

const toolFor = (verb: "import" | "export", kind: ImportKind) =>
  kind === "records" ? `records_${verb}` : `${kind === "invoices" ? "finance" : "crm"}_${verb}_${kind}`;

export async function importFile(kind: ImportKind, path: string, flags: ImportFlags): Promise<void> {
  const connection = connect();
  const { locale, sheet, dryRun: dry_run, skipInvalid: skip_invalid } = flags;
  const currency = kind === "deals" || kind === "invoices" ? flags.currency : undefined;
  const map = flags.map && mapOf(flags.map);
  const input = {
    ...(await typeOf(connection, kind, flags)),
    map,
    locale,
    currency,
    sheet,
    dry_run,
    skip_invalid,
  };
  const report = await withProgress(async (progress) => {
    // The file may hold what other members are denied, such as invoices.
    const sent = await sendFile(connection, path, { inheritance_mode: "restricted" }, progress);
    const { artifact_id, reason } = await awaitVerdict(connection, sent, progress);
    if (!artifact_id) throw new Failure(inert(`${path} was held. ${reason}`));
    const started = await callTool<{ import: Import }>(
      connection,
      toolFor("import", kind),
      { ...input, artifact_id },
      true,
    );
    return follow(connection, started.import.id, progress);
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

export async function exportKind(kind: ImportKind, flags: KindFlags & { format?: string }): Promise<void> {
  if (flags.json && flags.format === "csv") throw wrongUsage("--json and --format csv disagree. Drop one.");
  const connection = connect();
  const input = { ...(await typeOf(connection, kind, flags)), format: flags.json ? "json" : flags.format };
  const { file, warnings } = await callTool<{ file: RemoteFile; warnings: string[] }>(
    connection,
    toolFor("export", kind),
    input,
  );
  for (const warning of warnings) console.error(inert(`svc: ${warning}`));
  await printFile(connection, file);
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

async function typeOf(connection: Connection, kind: ImportKind, { objectType }: KindFlags) {
  if (kind !== "records" && objectType !== undefined) throw wrongUsage("--object-type is only for records.");
  if (kind !== "records" || objectType !== undefined) return { objectTypeKey: objectType };
  const { object_types } = await callTool<{ object_types: { key: string }[] }>(
    connection,
    "object_type_list",
    {},
  );
  const keys = object_types.map(({ key }) => key);
  if (keys.length === 1) return { objectTypeKey: keys[0] };
  if (keys.length === 0)
    throw new Failure("There is no object type yet. Make one with `svc call object_type_create`.");
  throw wrongUsage(`Name the records' type with --object-type: ${listOf(keys, "or")}.`);
}

async function follow(connection: Connection, import_id: string, progress: Progress): Promise<Import> {
  for (let pause = 20; ; pause = Math.min(pause * 1.5, LONGEST_POLL_MS)) {
    const answer = await callTool<{ import: Import; continuation?: string }>(connection, "import_get", {
      import_id,
    });
    const {
      status,
      filename,
      progress: { done, total },
    } = answer.import;
    if (status === "completed" || status === "failed")
      return answer.continuation ? wholeReport(connection, answer.continuation) : answer.import;
    const label = `${status === "checking" ? "Checking" : "Importing"} ${filename}`;
    if (total === 0) progress.say(label);
    else progress.show(label, done, total, (count) => count.toLocaleString("en"));
    await sleep(pause);
  }
}

async function wholeReport(connection: Connection, continuation: string): Promise<Import> {
  type Slice = { text: string; next_offset: number | null };
  let whole = "";
  for (let offset: number | null = 0; offset !== null; ) {
    const slice: Slice = await callTool(connection, "result_read", { continuation, offset });
    whole += slice.text;
    offset = slice.next_offset;
  }
  return JSON.parse(whole).import;
}

function linesOf({ kind, filename, dry_run, error, counts, columns = [], warnings = [] }: Import): string[] {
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
  return [
    (rows > 0 || !error) && `${lead}. Of ${counted(rows, "row")} in ${filename}: ${figures.join(", ")}.`,
    used.length > 0 && `Columns: ${used.join(", ")}.`,
    leftOut.length > 0 && `Left out: ${leftOut.join(", ")}.`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].filter((line) => line !== false);
}
