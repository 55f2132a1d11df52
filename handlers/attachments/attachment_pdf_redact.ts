import type { Handler } from "../../generated/handlers.ts";
import { deriving } from "./derive.ts";
import { type Edited, runPdfTask } from "./pdf/worker.ts";

export { recheckDerived as recheck } from "./derive.ts";

export const handler: Handler<"attachment_pdf_redact", Edited<"redact">> = deriving({
  outcome: "redacted",
  extension: "pdf",
  edit: (input, paths, { name, workspaceId }) =>
    runPdfTask(
      "redact",
      { ...input, ...paths, filename: name.replace(/-redacted$/, "") },
      { workspaceId, seconds: 60, pages: new Set(input.redactions.map(({ page }) => page)).size },
    ),
});
