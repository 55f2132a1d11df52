import type { Handler } from "../../generated/handlers.ts";
import { deriving } from "./derive.ts";
import { type Edited, runPdfTask } from "./pdf/worker.ts";

export { recheckDerived as recheck } from "./derive.ts";

export const handler: Handler<"attachment_pdf_overlay", Edited<"overlay">> = deriving({
  outcome: "overlaid",
  extension: "pdf",
  edit: (input, paths, { workspaceId }) =>
    runPdfTask("overlay", { ...input, ...paths }, { workspaceId, pages: input.operations.length }),
});
