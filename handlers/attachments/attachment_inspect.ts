import { open } from "node:fs/promises";
import { tasksIn } from "svc/workers";
import type { Handler } from "../../generated/handlers.ts";
import { startsAsPdf } from "../formats/index.ts";
import type * as officeTasks from "./office/tasks.ts";
import { runPdfTask } from "./pdf/worker.ts";
import { withAttachment } from "./source.ts";

export { recheckAttachment as recheck } from "./source.ts";

const runOfficeTask = tasksIn<typeof officeTasks>(new URL("office/tasks.ts", import.meta.url));

async function startOf(path: string): Promise<Buffer> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read().finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

export const handler: Handler<"attachment_inspect"> = ({ attachment_id, page, find }, ctx) =>
  withAttachment(ctx, attachment_id, async (source) => {
    const turn = { workspaceId: ctx.workspace.id };
    if (startsAsPdf(await startOf(source))) return runPdfTask("inspect", { source, page, find }, turn);
    const inspection = await runOfficeTask("inspectOffice", { source, find }, turn);
    if (page !== undefined)
      throw ctx.error(
        "INVALID_FIELD",
        "page is only for a PDF. In an Office file, narrow the answer with find.",
      );
    return inspection;
  });
