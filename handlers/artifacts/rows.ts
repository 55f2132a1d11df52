import { type Row, rowsOf } from "svc";
import { artifacts, payloads, relations, renditions, revisions, searchTexts, uploads } from "./tables.ts";

export type ArtifactRow = Row<typeof artifacts>;
export type RevisionRow = Row<typeof revisions>;
export type UploadRow = Row<typeof uploads>;

/** These check no access. A tool starts from `visibleArtifact` or `lockArtifact`. */
export const artifactRows = rowsOf(artifacts, { noun: "Artifact" });
export const revisionRows = rowsOf(revisions, { noun: "revision" });
export const payloadRows = rowsOf(payloads, { noun: "revision" });
export const renditionRows = rowsOf(renditions, { noun: "rendition" });
export const searchTextRows = rowsOf(searchTexts, { noun: "Artifact" });
export const uploadRows = rowsOf(uploads, { noun: "upload" });
export const relationRows = rowsOf(relations, {
  noun: "relation",
  conflicts: { artifacts_relations_once: () => "These two Artifacts have that relation already." },
});
