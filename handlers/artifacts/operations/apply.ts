import { ToolError } from "svc";
import type { ArtifactKind, CanonicalPayload } from "../../../generated/types.ts";
import { editBlocks } from "./documents.ts";
import { editFields } from "./forms.ts";
import type { Operation, OperationOf } from "./operation.ts";
import { editSlides } from "./presentations.ts";
import { editSheets } from "./workbooks.ts";

const FAMILIES: Partial<Record<ArtifactKind, string>> = {
  block_document: "doc",
  workbook: "sheet",
  presentation: "slide",
  form: "form",
};

/** As in the catalog's `CanonicalPayload`, so that an edited payload can still be sent to `artifact_create`. */
const MOST = { sheets: 200, slides: 1000, fields: 1000 };

function isIn<Family extends string>(family: Family, operation: Operation): operation is OperationOf<Family> {
  return operation.type.startsWith(`${family}.`);
}

export function assertSuits(operation: Operation, kind: ArtifactKind): void {
  const family = FAMILIES[kind];
  if (family && operation.type.startsWith(`${family}.`)) return;
  const takes = family ? `the ${family}.* operations` : "no operations";
  throw new ToolError("INVALID_FIELD", `operation.type is ${operation.type}, but a ${kind} takes ${takes}.`);
}

/** The payload after the operation. The one given is not changed. */
export function applyOperation(payload: CanonicalPayload, operation: Operation): CanonicalPayload {
  const { blocks = [], sheets = [], slides = [], fields = [] } = payload;
  if (operation.type === "doc.set_title") return { ...payload, title: operation.input.title };
  if (isIn("doc", operation)) return { ...payload, blocks: editBlocks(blocks, operation) };
  if (isIn("sheet", operation))
    return { ...payload, sheets: bounded("sheets", editSheets(sheets, operation)) };
  if (isIn("slide", operation))
    return { ...payload, slides: bounded("slides", editSlides(slides, operation)) };
  return { ...payload, fields: bounded("fields", editFields(fields, operation)) };
}

function bounded<Part>(list: keyof typeof MOST, parts: Part[]): Part[] {
  if (parts.length <= MOST[list]) return parts;
  throw new ToolError(
    "PAYLOAD_TOO_LARGE",
    `An Artifact has at most ${MOST[list]} ${list}. Delete one, or start another Artifact.`,
  );
}
