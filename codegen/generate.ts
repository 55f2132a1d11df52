import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Contract } from "../runtime/contract/definitions.ts";
import { useDrafts } from "../runtime/source-files.ts";
import { compile } from "./compile.ts";
import { type Diagnostic, Report, wholeFile } from "./diagnostics/report.ts";
import { emit } from "./emit/index.ts";
import { emitResources, RESOURCES_FOLDER } from "./emit/resources.ts";
import { startTypeScript } from "./emit/typescript.ts";
import { applyChanges, type Changes, changesToGenerated } from "./files.ts";
import { planMigrations } from "./migrations/plan.ts";
import { SNAPSHOT_FILE } from "./migrations/snapshot.ts";
import type { Model } from "./model/model.ts";
import { checkNoUnusedHandlers, checkStubsFilled, missingStubs } from "./stubs.ts";

export interface ProjectRoots {
  root: string;
  /** The root of the built-in project, for a project that stands on it. */
  baseRoot?: string;
}

export interface GenerateOptions extends ProjectRoots {
  /** Write nothing, and report whatever a run would change. */
  check?: boolean;
  /** Write a migration even if it drops or alters data, or may fail on existing rows. */
  allowDrop?: boolean;
}

export interface GenerateResult {
  diagnostics: Diagnostic[];
  tools: number;
  /** Paths in the project that were written or removed. */
  changed: string[];
}

export function readBaseContract({ baseRoot }: ProjectRoots): Contract | undefined {
  if (baseRoot === undefined) return undefined;
  return JSON.parse(readFileSync(join(baseRoot, "generated/contract.json"), "utf8"));
}

/** Everything is worked out in memory first, so a run that fails writes nothing. */
export async function generate(options: GenerateOptions): Promise<GenerateResult> {
  const { root, check } = options;
  startTypeScript();
  const report = new Report();
  const base = readBaseContract(options);
  const model = compile(root, base, report);
  const contract = model?.contract ?? { tools: [] };
  const { tools } = contract;
  checkNoUnusedHandlers(root, contract, report);
  if (model) await draftResourceFiles(root, model);
  const [output, migrations] = await Promise.all([
    model && emit(model, root),
    planMigrations({ ...options, model, builtInModules: Object.keys(base?.modules ?? {}) }, report),
  ]);
  const generated = output ? changesToGenerated(root, output) : {};

  if (check) {
    checkStubsFilled(root, contract, report);
    reportPending(generated, migrations, report);
  }
  if (check || report.size > 0) return { diagnostics: report.diagnostics, tools: tools.length, changed: [] };

  const changes = { ...missingStubs(root, contract), ...migrations, ...generated };
  applyChanges(root, changes);
  return { diagnostics: [], tools: tools.length, changed: Object.keys(changes) };
}

/** A hand-written table may refer to a resource's, whose file this run has yet to write or remove. */
function draftResourceFiles(root: string, model: Model): Promise<void> {
  const changes = Object.entries(changesToGenerated(root, emitResources(model), RESOURCES_FOLDER));
  // Node knows a module by its real path.
  const real = realpathSync(root);
  return useDrafts(
    Object.fromEntries(changes.map(([file, source]) => [join(real, file), source ?? "export {};"])),
  );
}

function reportPending(generated: Changes, migrations: Changes, report: Report): void {
  const remedy = "run `svc generate`, and commit what it writes";
  for (const [file, content] of Object.entries(generated)) {
    const message =
      content === null ? "The catalog yields no such file." : "This file is missing or out of date.";
    report.add("stale-output", wholeFile(file), message, remedy);
  }
  const due = Object.keys(migrations).filter((file) => file.endsWith(".sql"));
  for (const file of Object.keys(migrations).filter((file) => file.endsWith(SNAPSHOT_FILE)))
    if (due.length === 0) report.add("stale-output", wholeFile(file), "This file is out of date.", remedy);
  for (const file of due) {
    report.add(
      "migration-missing",
      wholeFile(file),
      "The tables have changed, and this migration is due.",
      remedy,
    );
  }
}
