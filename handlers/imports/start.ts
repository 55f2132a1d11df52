import type { Member, WriteContext } from "svc";
import { accessOf, registry } from "svc/internal";
import type { ImportAnswer, ImportKind } from "../../generated/types.ts";
import { fileToImport } from "./file.ts";
import type { Importer } from "./importer.ts";
import type { ReadOptions } from "./kinds/shape.ts";
import { importerOf } from "./registries.ts";
import { shownImport } from "./shown.ts";
import { importRows } from "./tables.ts";
import { Tally } from "./tally.ts";
import { type ImportJobData, importJobOptions, markApproved } from "./waiting.ts";

type Request = Omit<ReadOptions, "kind"> & { artifact_id: string; dry_run: boolean; skip_invalid: boolean };

type Starter = WriteContext<never, never, Member>;

/** The scopes that a run was started with, if the run is known. */
export type RunScopes = (ctx: Starter, runId: string) => Promise<string[] | undefined>;
const runScopes = registry<RunScopes>("runScopes");

/** A run's card is carried out with the scope of its one write. What the import does on the side takes the run's own. */
async function otherToolsOf(ctx: Starter, { otherTools }: Importer): Promise<string[]> {
  const { catalog, door, member, key, run, cardId } = ctx;
  const scopes = run && cardId !== undefined ? await runScopes(catalog)[0]?.(ctx, run.id) : undefined;
  const { mayCall } = run && scopes ? accessOf(catalog, { door, member, key, run: { ...run, scopes } }) : ctx;
  return otherTools.filter(mayCall);
}

export async function startImport(
  ctx: Starter,
  kind: ImportKind,
  { artifact_id, dry_run, skip_invalid, ...options }: Request,
  memory: Record<string, string> = {},
): Promise<ImportAnswer> {
  const [resumed] = ctx.cardId === undefined ? [] : await markApproved(ctx, ctx.cardId);
  if (resumed) {
    ctx.enqueue<ImportJobData>(importJobOptions(kind), { id: resumed.id });
    return { import: shownImport(resumed) };
  }
  const { importer } = importerOf(ctx.catalog, kind);
  const { file } = await fileToImport(ctx, artifact_id);
  const row = await importRows.insert(ctx, {
    tool: importer.tool,
    other_tools: await otherToolsOf(ctx, importer),
    member_id: ctx.member.id,
    key_id: ctx.key?.id,
    receipt_id: ctx.session.author?.receipt_id,
    run_id: ctx.session.author?.run_id,
    artifact_id,
    filename: file.filename,
    options: { ...options, kind, timeZone: ctx.workspace.timeZone },
    dry_run,
    skip_invalid,
    findings: new Tally().findings,
    memory,
    is_approved: ctx.cardId !== undefined,
  });
  ctx.enqueue<ImportJobData>(importJobOptions(kind), { id: row.id });
  return { import: shownImport(row) };
}
