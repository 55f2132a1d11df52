import type { Brief } from "../../../generated/types.ts";
import { writtenSpaces } from "../../brief/index.ts";
import { runRows } from "../rows.ts";
import { noteExposure } from "./exposure.ts";
import type { Turn } from "./turn.ts";

/** Stores the Always doctrine of each space that the run may read. */
export async function readDoctrine(turn: Turn): Promise<void> {
  const delegate = await turn.delegate();
  const parts: string[] = [];
  for (const space of delegate.mayCall("brief_get") ? await writtenSpaces(turn.ctx, delegate.mayUse) : []) {
    const { data } = await delegate.invoke("brief_get", { space }, { isUnclamped: true });
    const { always } = data.brief as Brief;
    if (always?.trim()) parts.push(`## ${space}\n\n${always}`);
  }
  await turn.change(async (transaction, run) => {
    if (parts.length > 0) await noteExposure(transaction, turn, delegate);
    turn.run = await runRows.update(transaction, run.id, { doctrine: parts.join("\n\n") });
  });
}
