import type { Handler } from "../../generated/handlers.ts";
import { deriving } from "./derive.ts";
import { type Edited, runPdfTask } from "./pdf/worker.ts";

export { recheckDerived as recheck } from "./derive.ts";

export const handler: Handler<"attachment_pdf_form_fill", Edited<"fill">> = deriving({
  outcome: "filled",
  extension: "pdf",
  edit: (input, paths, { workspaceId }) => runPdfTask("fill", { ...input, ...paths }, { workspaceId }),
});
