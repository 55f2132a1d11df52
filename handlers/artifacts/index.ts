export { assertAnOwnerSees, audienceOf } from "./access/audience.ts";
export {
  assertActive,
  assertVisible,
  type Editor,
  isAnyHidden,
  isOpenToWorkspace,
  isVisible,
  lockArtifact,
  namesVisible,
  type Viewer,
  visibleAmong,
  visibleArtifact,
} from "./access/visibility.ts";
export { fileDownload, LARGEST_FILE, type StoredFile, safeFilename, storedFileOf } from "./content/files.ts";
export { createArtifact } from "./create.ts";
export { artifactOf, artifactView, fileUrl } from "./pages/parts.ts";
export { inPlainWords } from "./pages/plain-words.ts";
export { sendUpload, TAKES_UPLOADS } from "./pages/send-upload.ts";
export type { SessionFinder } from "./registries.ts";
export { type ArtifactRow, artifactRows, relationRows } from "./rows.ts";
export { artifacts } from "./tables.ts";
export { holdTree } from "./tree.ts";
