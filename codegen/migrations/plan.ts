import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { migrationFiles, PROJECT_MIGRATIONS } from "../../runtime/storage/migration-files.ts";
import { listOf } from "../../runtime/text/phrases.ts";
import { type Report, wholeFile } from "../diagnostics/report.ts";
import { json } from "../emit/output.ts";
import type { Changes } from "../files.ts";
import type { Model } from "../model/model.ts";
import { recordChecksums } from "./checksums.ts";
import { hazardsBetween } from "./hazards.ts";
import { droppedData, readSnapshot, type SchemaSnapshot, SNAPSHOT_FILE } from "./snapshot.ts";
import { checkIsolation, type DeclaredTables, loadTables } from "./tables.ts";

interface PlanOptions {
  root: string;
  baseRoot?: string;
  builtInModules: string[];
  /** Undefined if the catalog has a mistake, and then its resources' tables are unknown. */
  model?: Model;
  check?: boolean;
  allowDrop?: boolean;
}

interface Journal {
  folder: string;
  tableFiles: string[];
  reservedPrefixes?: string[];
  /** The runtime's tables include some that belong to no workspace. */
  isRuntime?: boolean;
}

const RUNTIME_JOURNAL = {
  folder: "runtime/storage/migrations",
  tableFiles: ["runtime/core/all-tables.ts"],
  isRuntime: true,
};

/** The migrations that would bring the project's journal, and in this package the runtime's, up to their tables. */
export async function planMigrations(options: PlanOptions, report: Report): Promise<Changes> {
  const exists = (file: string) => existsSync(join(options.root, file));
  const modules = exists("handlers") ? readdirSync(join(options.root, "handlers")).sort() : [];
  const tableFiles = modules.map((module) => `handlers/${module}/tables.ts`).filter(exists);
  const isBuiltIn = options.baseRoot === undefined && exists(RUNTIME_JOURNAL.folder);
  const reservedPrefixes = isBuiltIn ? [] : ["svc", ...options.builtInModules];
  const journals: Journal[] = [{ folder: PROJECT_MIGRATIONS, tableFiles, reservedPrefixes }];
  if (isBuiltIn) journals.push(RUNTIME_JOURNAL);

  const changes: Changes = {};
  for (const journal of journals) {
    const planned = await planJournal(journal, options, report);
    Object.assign(changes, planned, recordChecksums(options, journal.folder, planned, report));
  }
  return changes;
}

async function planJournal(journal: Journal, options: PlanOptions, report: Report): Promise<Changes> {
  const folder = join(options.root, journal.folder);
  const snapshotFile = `${journal.folder}/${SNAPSHOT_FILE}`;
  const files = migrationFiles(folder);
  const snapshot = readSnapshotOrReport(folder, snapshotFile, report);
  for (const file of snapshot?.migrations.filter((file) => !files.includes(file)) ?? []) {
    const remedy = "restore it; databases may have applied it, and new ones need it";
    report.add(
      "migration-missing",
      wholeFile(`${journal.folder}/${file}`),
      "This migration is gone.",
      remedy,
    );
  }
  const model = journal.isRuntime ? undefined : options.model;
  if (!journal.isRuntime && !model && hasResources(options.root)) return {};
  if (!snapshot && journal.tableFiles.length === 0 && !model?.contract.resources) return {};

  const declared = await loadTables(options.root, journal.tableFiles, model, report);
  if (!declared) return {};
  const { describeTables, statementsBetween } = await import("./statements.ts");
  const before = snapshot?.schema ?? describeTables({});
  const after = describeTables(declared.exports);
  if (!journal.isRuntime) checkTables(after, declared, journal.reservedPrefixes ?? [], report);
  if (JSON.stringify(before) === JSON.stringify(after)) return {};

  if (!options.allowDrop && !checkSafety(before, after, snapshotFile, declared, report)) return {};
  const statements = await statementsBetween(before, after);
  if (statements.length === 0) return {};
  const file = nextFileName(files, statements);
  return {
    [`${journal.folder}/${file}`]: `${statements.join("\n")}\n`,
    [snapshotFile]: json({ migrations: [...files, file], schema: after }),
  };
}

function hasResources(root: string): boolean {
  const files = existsSync(join(root, "catalog"))
    ? readdirSync(join(root, "catalog"), { recursive: true })
    : [];
  return files.some((file) => /\.resource\.ya?ml$/i.test(String(file)));
}

/** Whether the change can run on any rows, and keeps what they hold. */
function checkSafety(
  before: SchemaSnapshot,
  after: SchemaSnapshot,
  snapshotFile: string,
  declared: DeclaredTables,
  report: Report,
): boolean {
  const dropped = droppedData(before, after).map((name) => `\`${name}\``);
  if (dropped.length > 0) {
    const message = `The next migration would drop ${listOf(dropped, "and")}, with the data.`;
    const remedy =
      "run `svc generate --allow-drop`; for a rename, then edit the new SQL file before any server starts";
    report.add("migration-drops-data", wholeFile(snapshotFile), message, remedy);
  }
  const hazards = hazardsBetween(before, after);
  for (const { table = "", message, remedy } of hazards) {
    const otherwise =
      "or run `svc generate --allow-drop`, and edit the new SQL file to convert the rows first";
    const location = declared.locations.get(table) ?? wholeFile(snapshotFile);
    report.add("migration-unsafe", location, message, `${remedy}; ${otherwise}`);
  }
  return dropped.length + hazards.length === 0;
}

function readSnapshotOrReport(folder: string, file: string, report: Report) {
  try {
    return readSnapshot(folder);
  } catch {
    const remedy =
      "restore it from version control; after a merge, take one side's migrations and generate again";
    report.add("migration-missing", wholeFile(file), "This file is not valid JSON.", remedy);
    return undefined;
  }
}

function checkTables(
  schema: SchemaSnapshot,
  declared: DeclaredTables,
  reservedPrefixes: string[],
  report: Report,
) {
  for (const table of Object.values(schema.tables)) {
    const location = declared.locations.get(table.name) ?? wholeFile("handlers");
    checkIsolation(table, location, report);
    const prefix = reservedPrefixes.find((prefix) => table.name.startsWith(`${prefix}_`));
    if (prefix === undefined) continue;
    const message = `Names that start with \`${prefix}_\` are kept for built-in tables.`;
    report.add("table-name-taken", location, message, "start the name with your project's or module's");
  }
}

/** Named after the first table that it touches. */
function nextFileName(files: string[], statements: string[]): string {
  const number = Number.parseInt(files.at(-1) ?? "0", 10) + 1;
  const subject =
    number === 1 ? "initial" : (/(?:TABLE|ON) "(\w+)"/.exec(statements.join())?.[1] ?? "change");
  return `${String(number).padStart(4, "0")}_${subject}.sql`;
}
