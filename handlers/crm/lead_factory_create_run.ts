import { sql } from "drizzle-orm";
import type { Handler } from "../../generated/handlers.ts";
import { leadRunRows, leads } from "../../generated/resources/crm.ts";
import { withLeadCounts } from "./lead-counts.ts";

export const handler: Handler<"lead_factory_create_run"> = async (
  { leads: batch, status, ...values },
  ctx,
) => {
  const run = await leadRunRows.insert(ctx, {
    ...values,
    status: status ?? (batch ? "completed" : "running"),
  });
  if (batch?.length) {
    // The batch travels as one value, so the statement is the same whatever its size.
    await ctx.db.execute(sql`
      insert into ${leads} (run_id, name, score, email, phone, website, details)
      select ${run.id}::uuid, name, score, email, phone, website, coalesce(details, '{}')
      from jsonb_to_recordset(${JSON.stringify(batch)}::jsonb)
        as batch (name text, score integer, email text, phone text, website text, details jsonb)`);
  }
  return { run: await withLeadCounts(ctx, run) };
};
