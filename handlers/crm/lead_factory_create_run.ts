import { sql } from "drizzle-orm";
import { firstProblem } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import type { Lead } from "../../generated/types.ts";
import { withLeadCounts } from "./lead-counts.ts";
import { leadRows, leadRunRows } from "./rows.ts";
import { leads } from "./tables.ts";

export const handler: Handler<"lead_factory_create_run"> = async (
  { leads: batch, status, ...values },
  ctx,
) => {
  for (const [index, lead] of batch?.entries() ?? []) {
    const problem = firstProblem(leadRows.resource, lead);
    if (problem) throw ctx.error("INVALID_FIELD", `leads[${index}].${problem.message}`);
  }
  const run = await leadRunRows.insert(ctx, {
    ...values,
    status: status ?? (batch ? "completed" : "running"),
  });
  if (batch?.length) {
    // The batch travels as one value, so the statement is the same whatever its size.
    const inserted = await ctx.db.execute(sql`
      insert into ${leads} (run_id, name, score, email, phone, website, details)
      select ${run.id}::uuid, name, score, email, phone, website, coalesce(details, '{}')
      from jsonb_to_recordset(${JSON.stringify(batch)}::jsonb)
        as batch (name text, score integer, email text, phone text, website text, details jsonb)
      returning *`);
    for (const lead of inserted as Lead[]) ctx.emit("lead.created", lead);
  }
  return { run: await withLeadCounts(ctx, run) };
};
