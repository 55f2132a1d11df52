import { ToolError } from "svc";
import { type FieldPath, fieldName, quoted } from "svc/internal";
import type { ArtifactKind, CanonicalPayload, DocumentBlock, FormField } from "../../../generated/types.ts";

/** Each structured kind's schema, and the list that its payload holds. */
export const STRUCTURED = {
  block_document: { schema: "svc.block-document.v1", list: "blocks" },
  workbook: { schema: "svc.workbook.v1", list: "sheets" },
  presentation: { schema: "svc.presentation.v1", list: "slides" },
  form: { schema: "svc.form.v1", list: "fields" },
} as const;
export const PAYLOAD_VERSION = 1;

export type StructuredKind = keyof typeof STRUCTURED;

export const isStructured = (kind: ArtifactKind): kind is StructuredKind => kind in STRUCTURED;

/** As much as a request's body, so that whatever can be read can also be written back. */
export const LARGEST_PAYLOAD = 4 * 2 ** 20;

/** The payload of a new Artifact: what was given, with what was left out filled in. */
export function firstPayload(
  kind: StructuredKind,
  title: string,
  given: CanonicalPayload = {},
): CanonicalPayload {
  const { list } = STRUCTURED[kind];
  const foreign = Object.keys(given).find((name) => name !== "title" && name !== list);
  if (foreign)
    throw new ToolError(
      "UNKNOWN_FIELD",
      `Unknown field canonical_payload.${foreign}. A ${kind} has ${list}.`,
    );
  const empty = kind === "workbook" ? [{ id: "sheet1", name: "Sheet1", rows: [] }] : [];
  return { title, [list]: empty, ...given };
}

/** The rules that the catalog's schema cannot state. Every revision passes them. */
export function checkPayload(payload: CanonicalPayload): void {
  if (Buffer.byteLength(JSON.stringify(payload)) > LARGEST_PAYLOAD) throw payloadTooLarge();

  for (const { list } of Object.values(STRUCTURED))
    refuseRepeats(
      list,
      "id",
      (payload[list] ?? []).map(({ id }) => id),
    );
  refuseRepeats(
    "sheets",
    "name",
    (payload.sheets ?? []).map(({ name }) => name.toLowerCase()),
  );
  for (const [index, block] of (payload.blocks ?? []).entries())
    checkBlock(block, ["canonical_payload", "blocks", index]);
  for (const [index, field] of (payload.fields ?? []).entries())
    checkField(field, ["canonical_payload", "fields", index]);
}

export function payloadTooLarge(): ToolError {
  return new ToolError(
    "PAYLOAD_TOO_LARGE",
    "A payload is at most 4 MiB of JSON. Split it over several Artifacts.",
  );
}

export function checkBlock(block: DocumentBlock, path: FieldPath): void {
  if (block.type !== "table") return;
  const long = block.rows.findIndex((row) => row.length > block.columns.length);
  if (long >= 0) throw invalid([...path, "rows", long], "has more cells than the table has columns");
}

export function checkField({ type, options }: FormField, path: FieldPath): void {
  const isChoice = type === "choice" || type === "multiple_choice";
  if (isChoice !== (options !== undefined))
    throw invalid(
      [...path, "options"],
      `${isChoice ? "is required" : "must be left out"} for the type ${type}`,
    );
}

function refuseRepeats(list: string, member: string, values: string[]): void {
  const seen = new Set<string>();
  for (const [index, value] of values.entries()) {
    if (seen.has(value))
      throw invalid(
        ["canonical_payload", list, index, member],
        `repeats ${quoted(value)}, and must be unique`,
      );
    seen.add(value);
  }
}

function invalid(path: FieldPath, problem: string): ToolError {
  return new ToolError("INVALID_FIELD", `${fieldName(path)} ${problem}.`);
}
