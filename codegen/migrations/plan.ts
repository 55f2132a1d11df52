import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { migrationFiles, PROJECT_MIGRATIONS } from "../../runtime/storage/migration-files.ts";
import { Report, wholeFile } from "../diagnostics/report.ts";
import { json } from "../emit/output.ts";
import type { Changes } from "../files.ts";
import type { Model } from "../model/model.ts";
import type { Types } from "../model/schemas.ts";
import type { Resource } from "../resources/resource.ts";
import { recordChecksums } from "./checksums.ts";
import { dueRenames } from "./declared-renames.ts";
import { meaningsOf } from "./field-hazards.ts";
import { checkSafety } from "./guards.ts";
import { applyRenames } from "./renames.ts";
import { readSnapshot, SNAPSHOT_FILE, type Tables } from "./snapshot.ts";
import { checkIsolation, loadTables, type TableSources } from "./tables.ts";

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
  /** Undefined if the tables are unknown. The migrations that exist are checked all the same. */
  sources: TableSources | undefined;
  /** The runtime's tables include some that belong to no workspace. */
  isRuntime?: boolean;
}

const RUNTIME_JOURNAL: Journal = {
  folder: "runtime/storage/migrations",
  sources: { tableFiles: ["runtime/core/all-tables.ts"], resources: [], reservedPrefixes: [] },
  isRuntime: true,
};

/** The migrations that would bring the project's journal, and in this package the runtime's, up to their tables. */
export async function planMigrations(options: PlanOptions, report: Report): Promise<Changes> {
  const { root, model } = options;
  const exists = (file: string) => existsSync(join(root, file));
  const modules = exists("handlers") ? readdirSync(join(root, "handlers")).sort() : [];
  const isBuiltIn = options.baseRoot === undefined && exists(RUNTIME_JOURNAL.folder);
  const sources = model && {
    tableFiles: modules.map((module) => `handlers/${module}/tables.ts`).filter(exists),
    resources: model.resources,
    reservedPrefixes: isBuiltIn ? [] : ["svc", ...options.builtInModules],
  };
  const journals: Journal[] = [{ folder: PROJECT_MIGRATIONS, sources }];
  if (isBuiltIn) journals.push(RUNTIME_JOURNAL);

  const changes: Changes = {};
  for (const journal of journals) {
    const planned = await planJournal(journal, options, report);
    Object.assign(changes, planned, recordChecksums(options, journal.folder, planned, report));
  }
  return changes;
}

async function planJournal(journal: Journal, options: PlanOptions, report: Report): Promise<Changes> {
  const { folder, sources } = journal;
  const snapshotFile = `${folder}/${SNAPSHOT_FILE}`;
  const files = migrationFiles(join(options.root, folder));
  const snapshot = readSnapshotOrReport(join(options.root, folder), snapshotFile, report);
  for (const file of snapshot?.migrations.filter((file) => !files.includes(file)) ?? []) {
    const remedy = "restore it; databases may have applied it, and new ones need it";
    report.add("migration-missing", wholeFile(`${folder}/${file}`), "This migration is gone.", remedy);
  }
  if (!sources || (!snapshot && sources.tableFiles.length + sources.resources.length === 0)) return {};

  const declared = await loadTables(options.root, sources, report);
  if (!declared) return {};
  const { describeTables, statementsBetween } = await import("./statements.ts");
  const before: Tables = { schema: snapshot?.schema ?? describeTables({}), fields: snapshot?.fields };
  const after: Tables = {
    schema: describeTables(declared.exports),
    fields: fieldsOf(declared.resources, options.model?.visible.types ?? {}),
  };
  for (const table of journal.isRuntime ? [] : Object.values(after.schema.tables))
    checkIsolation(table, declared.locations.get(table.name) ?? wholeFile("handlers"), report);

  const problemsBefore = report.size;
  const renames = dueRenames(declared.resources, before.schema, after.schema, report);
  if (report.size > problemsBefore || json(before) === json(after)) return {};
  const { renamed, statements } = applyRenames(before, renames, after.schema);
  const refusals = options.allowDrop ? new Report() : report;
  const conversions = checkSafety(renamed, after, declared, wholeFile(snapshotFile), refusals);
  if (report.size > problemsBefore) return {};

  statements.push(...(await statementsBetween(renamed.schema, after.schema, conversions)));
  if (statements.length === 0) {
    // An enum's new value needs no SQL, but has to be known if it is removed later.
    if (isDeepStrictEqual(before.fields, after.fields)) return {};
    return { [snapshotFile]: json({ migrations: snapshot?.migrations ?? files, ...after }) };
  }
  const file = nextFileName(files, statements);
  return {
    [`${folder}/${file}`]: `${statements.join("\n")}\n`,
    [snapshotFile]: json({ migrations: [...files, file], ...after }),
  };
}

function fieldsOf(resources: Resource[], types: Types): Tables["fields"] {
  if (resources.length === 0) return undefined;
  const tables = resources.map((resource) => [resource.definition.table, meaningsOf(resource, types)]);
  // As it reads from the file, without the members that are undefined.
  return JSON.parse(JSON.stringify(Object.fromEntries(tables)));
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

/** Named after the first table that it touches. */
function nextFileName(files: string[], statements: string[]): string {
  const number = Number.parseInt(files.at(-1) ?? "0", 10) + 1;
  const subject =
    number === 1 ? "initial" : (/(?:TABLE|ON) "(\w+)"/i.exec(statements.join())?.[1] ?? "change");
  return `${String(number).padStart(4, "0")}_${subject}.sql`;
}
