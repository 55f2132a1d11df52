import type { ArtifactKind } from "../../../generated/types.ts";

const OFFICE = "application/vnd.openxmlformats-officedocument";

export const FORMATS = {
  pdf: { extension: "pdf", content_type: "application/pdf" },
  docx: { extension: "docx", content_type: `${OFFICE}.wordprocessingml.document` },
  markdown: { extension: "md", content_type: "text/markdown" },
  html: { extension: "html", content_type: "text/html" },
  xlsx: { extension: "xlsx", content_type: `${OFFICE}.spreadsheetml.sheet` },
  csv: { extension: "csv", content_type: "text/csv" },
  pptx: { extension: "pptx", content_type: `${OFFICE}.presentationml.presentation` },
};

export type Format = keyof typeof FORMATS;

export const FORMATS_OF: Partial<Record<ArtifactKind, Format[]>> = {
  block_document: ["pdf", "docx", "markdown", "html"],
  workbook: ["xlsx", "csv"],
  presentation: ["pptx", "pdf"],
};
