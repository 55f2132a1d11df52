import { button, type Content, type Form, hidden, html, type Redirect } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Artifact } from "../../../generated/types.ts";
import { FORMATS_OF, type Format } from "../export/formats.ts";
import { sheetOnScreen } from "./content/sheets.ts";
import { localUrl } from "./parts.ts";

const MOST_NAMED = 10;

const LABELS: Partial<Record<Format, string>> = {
  docx: "Word",
  xlsx: "Excel",
  pptx: "PowerPoint",
  markdown: "Markdown",
  html: "Web page",
};

/** The form names the revision and the sheet on screen, since the current ones may be others by the time it is sent. */
export function exportButtons(page: Visit, { kind, revision_id, canonical_payload }: Artifact): Content {
  const formats = FORMATS_OF[kind];
  if (!formats || !revision_id || !page.mayCall("artifact_export")) return undefined;
  const sheet = sheetOnScreen(page, canonical_payload?.sheets ?? []);
  const fields = [
    hidden("revision_id", revision_id),
    sheet && hidden("sheet", sheet.id),
    html`<span class="muted">Download as</span>`,
    formats.map((format) =>
      button(LABELS[format] ?? format.toUpperCase(), { style: "small", name: "format", value: format }),
    ),
  ];
  return page.form("download", fields, { className: "row" });
}

export async function download(page: Visit, form: Form): Promise<Redirect> {
  const format = form.text("format") as Format;
  const {
    file,
    rendition,
    missing_characters: missing,
  } = await page.call("artifact_export", {
    artifact_id: page.params.id,
    format,
    revision_id: form.optional("revision_id"),
    sheet: format === "csv" ? form.text("sheet") || undefined : undefined,
  });
  if (missing.length === 0) return { redirect: localUrl(page, file.url) };
  const named = `${missing.slice(0, MOST_NAMED).join(", ")}${missing.length > MOST_NAMED ? " and more" : ""}`;
  return {
    redirect: page.url(`${page.path}/history`, { revision: rendition.revision_id }),
    notice: `The file is under Exports. It cannot show some characters, and has a placeholder for ${named}.`,
  };
}
