import { button, type Content, type Form, type Redirect } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Artifact } from "../../../generated/types.ts";
import { FORMATS, FORMATS_OF, type Format } from "../export/formats.ts";
import { localUrl } from "./parts.ts";

const MOST_NAMED = 10;

export function exportButtons(page: Visit, { kind }: Artifact): Content {
  const buttons = FORMATS_OF[kind]?.map((format) =>
    button(FORMATS[format].extension.toUpperCase(), { name: "format", value: format }),
  );
  return (
    buttons &&
    page.mayCall("artifact_export") &&
    page.form("download", ["Download as", buttons], { className: "row" })
  );
}

/** The revision and, for CSV, the sheet are those that the page shows. */
export async function download(page: Visit, form: Form): Promise<Redirect> {
  const format = form.text("format") as Format;
  const {
    file,
    rendition,
    missing_characters: missing,
  } = await page.call("artifact_export", {
    artifact_id: page.params.id,
    format,
    revision_id: page.query.revision,
    sheet: format === "csv" ? page.query.sheet : undefined,
  });
  if (missing.length === 0) return { redirect: localUrl(page, file.url) };
  const named = `${missing.slice(0, MOST_NAMED).join(", ")}${missing.length > MOST_NAMED ? " and more" : ""}`;
  return {
    redirect: page.url(`${page.path}/history`, { revision: rendition.revision_id }),
    notice: `The file is under Exports. It shows a placeholder for ${named}.`,
  };
}
