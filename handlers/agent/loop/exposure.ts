import type { JobTransaction } from "svc";
import { allModules, type Delegate, isGranted } from "svc/internal";
import { sessionRows, union } from "../rows.ts";
import type { Turn } from "./turn.ts";

/** Call it when the model is given an answer. One tool may show another module's data, so all within reach count. */
export async function noteExposure(
  transaction: JobTransaction,
  { ctx, run }: Turn,
  delegate: Delegate,
): Promise<void> {
  const { modules } = await sessionRows.get(transaction, run.session_id);
  const granted = allModules(ctx.catalog).filter((module) => isGranted(ctx.catalog, delegate.member, module));
  const all = union(modules, granted);
  if (all.length > modules.length) await sessionRows.update(transaction, run.session_id, { modules: all });
}
