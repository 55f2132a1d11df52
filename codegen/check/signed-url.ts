import { resolve, type Schema, typesOf } from "../../runtime/contract/schema.ts";
import type { Report } from "../diagnostics/report.ts";
import type { Types } from "../model/schemas.ts";
import { isUnreadable } from "./schema-meaning.ts";
import type { ToolDraft } from "./tool.ts";

/** With a wrong path, callers would be handed the bare reference. */
export function checkSignedUrl(
  { signed_url, output, hasSoundSchemas, entry }: ToolDraft,
  types: Types,
  report: Report,
) {
  if (signed_url === undefined || !hasSoundSchemas) return;
  let schema: Schema | undefined = output;
  for (const step of signed_url.split(".")) {
    schema = schema && resolve(schema, types).properties?.[step];
    if (schema && isUnreadable(schema, types)) return;
  }
  if (schema && typesOf(resolve(schema, types)).includes("string")) return;
  const { location } = entry.at("signed_url");
  report.add("invalid-value", location, "The output has no such string.", "give a path such as `file.url`");
}
