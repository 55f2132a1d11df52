import type { ArtifactKind } from "../../generated/types.ts";

/** What an owner calls each kind. */
export const KINDS: Record<ArtifactKind, string> = {
  folder: "Folder",
  block_document: "Document",
  workbook: "Workbook",
  presentation: "Presentation",
  pdf: "PDF",
  image: "Image",
  video: "Video",
  audio: "Audio",
  custom_view: "View",
  form: "Form",
  generic_file: "File",
};
