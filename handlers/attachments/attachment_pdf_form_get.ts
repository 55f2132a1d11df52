import type { Handler } from "../../generated/handlers.ts";
import { runPdfTask } from "./pdf/worker.ts";
import { withAttachment } from "./source.ts";

export { recheckAttachment as recheck } from "./source.ts";

export const handler: Handler<"attachment_pdf_form_get"> = ({ attachment_id }, ctx) =>
  withAttachment(ctx, attachment_id, (source) =>
    runPdfTask("readForm", { source }, { workspaceId: ctx.workspace.id }),
  );
