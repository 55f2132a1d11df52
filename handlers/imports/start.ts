import type { Member, WriteContext } from "svc";
import type { ImportAnswer } from "../../generated/types.ts";
import { fileToImport } from "./file.ts";
import type { Importer } from "./importer.ts";
import { importJob } from "./job.ts";
import type { ReadOptions } from "./kinds/shape.ts";
import { shownImport } from "./shown.ts";
import { importRows } from "./tables.ts";
import { Tally } from "./tally.ts";
import { markApproved } from "./waiting.ts";

type Request = Omit<ReadOptions, "kind"> & { artifact_id: string; dry_run: boolean; skip_invalid: boolean };

export async function startImport(
  ctx: WriteContext<never, never, Member>,
  importer: Importer,
  { artifact_id, dry_run, skip_invalid, ...options }: Request,
  memory: Record<string, string> = {},
): Promise<ImportAnswer> {
  const [resumed] = ctx.cardId === undefined ? [] : await markApproved(ctx, ctx.cardId);
  if (resumed) {
    ctx.enqueue(importJob(importer), { id: resumed.id });
    return { import: shownImport(resumed) };
  }
  const { file } = await fileToImport(ctx, artifact_id);
  const row = await importRows.insert(ctx, {
    tool: importer.tool,
    other_tools: importer.otherTools.filter(ctx.mayCall),
    member_id: ctx.member.id,
    key_id: ctx.key?.id,
    receipt_id: ctx.session.author?.receipt_id,
    run_id: ctx.session.author?.run_id,
    artifact_id,
    filename: file.filename,
    options: { ...options, kind: importer.kind },
    dry_run,
    skip_invalid,
    findings: new Tally().findings,
    memory,
    is_approved: ctx.cardId !== undefined,
  });
  ctx.enqueue(importJob(importer), { id: row.id });
  return { import: shownImport(row) };
}
