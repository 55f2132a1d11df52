import { doctrineSources } from "../registries.ts";
import { runRows } from "../rows.ts";
import { noteExposure } from "./exposure.ts";
import type { Turn } from "./turn.ts";

/** Stores the standing instructions that the run may read. */
export async function readDoctrine(turn: Turn): Promise<void> {
  const delegate = await turn.delegate();
  const parts: string[] = [];
  for (const read of doctrineSources(turn.ctx.catalog)) parts.push(...(await read(turn.ctx, delegate)));
  await turn.change(async (transaction, run) => {
    if (parts.length > 0) await noteExposure(transaction, turn, delegate);
    turn.run = await runRows.update(transaction, run.id, { doctrine: parts.join("\n\n") });
  });
}
