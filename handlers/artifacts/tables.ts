import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  index,
  integer,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { instant, json, members, references, workspaceTable } from "svc";
import type {
  ArtifactKind,
  CanonicalPayload,
  ContractSignature,
  FileFacts,
  InheritanceMode,
  LifecycleState,
  RelationType,
  RetentionClass,
  SearchText,
  UploadStatus,
} from "../../generated/types.ts";
import type { Format } from "./export/formats.ts";
import { tsvector } from "./search/text-index/table.ts";

export const artifacts = workspaceTable(
  "artifacts_items",
  {
    kind: text().$type<ArtifactKind>().notNull(),
    title: text().notNull(),
    description: text(),
    category: text(),
    parent_folder_id: uuid(),
    inheritance_mode: text().$type<InheritanceMode>().notNull(),
    /** The restricted Artifact whose grants apply: this one, or the nearest above it. Null for the whole workspace. */
    access_root_id: uuid(),
    /** Other modules whose data it shows. A member who is denied any of them does not see it. */
    modules: text().array().notNull().default(sql`'{}'`),
    /** Nobody may change who sees it. */
    is_locked: boolean().notNull().default(false),
    owner_user_id: uuid().notNull(),
    origin_svc_id: text(),
    retention_class: text().$type<RetentionClass>().notNull().default("persistent"),
    expires_at: instant(),
    lifecycle_state: text().$type<LifecycleState>().notNull().default("active"),
    /** The Artifact that was named in the call which archived this one. Restoring that restores this. */
    archived_with_id: uuid(),
    base_revision_id: uuid(),
    file: json<FileFacts>(),
    signature: json<ContractSignature>(),
  },
  (table) => {
    const listedBy = (name: string, column: AnyPgColumn) =>
      index(`artifacts_items_${name}`).on(table.workspace_id, column, table.id);
    return [
      references(table.parent_folder_id, table),
      references(table.owner_user_id, members),
      listedBy("parent", table.parent_folder_id),
      listedBy("folders", table.parent_folder_id).where(sql`kind = 'folder'`),
      listedBy("owner", table.owner_user_id),
      listedBy("kind", table.kind),
      listedBy("access", table.access_root_id),
      listedBy("origin", table.origin_svc_id).where(sql`origin_svc_id is not null`),
      listedBy("category", table.category).where(sql`category is not null`),
      listedBy("state", table.lifecycle_state),
      listedBy("retention", table.retention_class),
    ];
  },
);

/** All who see a restricted Artifact, its owner included. */
export const grants = workspaceTable(
  "artifacts_grants",
  { artifact_id: uuid().notNull(), member_id: uuid().notNull() },
  (table) => [
    references(table.artifact_id, artifacts).onDelete("cascade"),
    references(table.member_id, members),
    uniqueIndex("artifacts_grants_artifact").on(table.workspace_id, table.artifact_id, table.member_id),
    index("artifacts_grants_member").on(table.workspace_id, table.member_id, table.artifact_id),
  ],
);

/** Never updated. Each holds its whole content, as a payload or a blob. */
export const revisions = workspaceTable(
  "artifacts_revisions",
  {
    artifact_id: uuid().notNull(),
    number: integer().notNull(),
    author_user_id: uuid().notNull(),
    summary: text(),
    operation_type: text(),
    payload_schema: text(),
    payload_schema_version: integer(),
    content_hash: text().notNull(),
    blob_id: uuid(),
    file: json<FileFacts>(),
  },
  (table) => [
    references(table.artifact_id, artifacts).onDelete("cascade"),
    references(table.author_user_id, members),
    uniqueIndex("artifacts_revisions_number").on(table.workspace_id, table.artifact_id, table.number),
  ],
);

/** A structured revision's content, under that revision's id. It is apart so that a history reads none of it. */
export const payloads = workspaceTable(
  "artifacts_payloads",
  { content: json<CanonicalPayload>().notNull() },
  (table) => [references(table.id, revisions).onDelete("cascade")],
);

export const renditions = workspaceTable(
  "artifacts_renditions",
  {
    artifact_id: uuid().notNull(),
    revision_id: uuid().notNull(),
    format: text().$type<Format>().notNull(),
    sheet_id: text(),
    blob_id: uuid().notNull(),
    file: json<FileFacts>().notNull(),
    missing_characters: json<string[]>().notNull(),
    /** The Artifact's title when the file was made. Null if it was made before that was recorded. */
    artifact_title: text(),
  },
  (table) => [
    references(table.artifact_id, artifacts).onDelete("cascade"),
    references(table.revision_id, revisions).onDelete("cascade"),
    index("artifacts_renditions_artifact").on(table.workspace_id, table.artifact_id),
    index("artifacts_renditions_revision").on(table.workspace_id, table.revision_id),
  ],
);

export const relations = workspaceTable(
  "artifacts_relations",
  {
    from_artifact_id: uuid().notNull(),
    relation_type: text().$type<RelationType>().notNull(),
    to_artifact_id: uuid().notNull(),
    author_user_id: uuid().notNull(),
    revoked_at: instant(),
  },
  (table) => [
    references(table.from_artifact_id, artifacts).onDelete("cascade"),
    references(table.to_artifact_id, artifacts).onDelete("cascade"),
    references(table.author_user_id, members),
    index("artifacts_relations_from").on(table.workspace_id, table.from_artifact_id, table.id),
    index("artifacts_relations_to").on(table.workspace_id, table.to_artifact_id, table.id),
    uniqueIndex("artifacts_relations_once")
      .on(table.workspace_id, table.from_artifact_id, table.relation_type, table.to_artifact_id)
      .where(sql`revoked_at is null`),
  ],
);

/** The caller's PUT goes to the blob with the upload's own id. Only a clean verdict makes an Artifact. */
export const uploads = workspaceTable(
  "artifacts_uploads",
  {
    member_id: uuid().notNull(),
    phase: text().$type<UploadStatus["phase"]>().notNull().default("awaiting_upload"),
    filename: text().notNull(),
    content_type: text().notNull(),
    size_bytes: bigint({ mode: "number" }).notNull(),
    parent_folder_id: uuid(),
    inheritance_mode: text().$type<InheritanceMode>().notNull(),
    category: text(),
    origin_svc_id: text(),
    /** The server's own copy, which no URL can write to. */
    blob_id: uuid(),
    sha256: text(),
    artifact_id: uuid(),
    reason: text(),
  },
  (table) => [references(table.member_id, members)],
);

/** How far search has read an Artifact, under that Artifact's id. It is apart so that reading moves no `updated_at`. */
export const searchTexts = workspaceTable(
  "artifacts_search_texts",
  {
    status: text().$type<SearchText["status"]>().notNull(),
    reason: text(),
    /** A payload's title that only repeated the Artifact's. Neither search nor exports use it, or it would outlive a rename. */
    echoed_title: text(),
    /** For recordings and subtitles: the filename without its endings, by which they find each other. */
    stem: text(),
    is_subtitles: boolean().notNull().default(false),
  },
  (table) => [
    references(table.id, artifacts).onDelete("cascade"),
    index("artifacts_search_texts_stem").on(table.workspace_id, table.stem).where(sql`stem is not null`),
  ],
);

/** The text that an Artifact is found by, in pieces, so that a snippet reads only one. */
export const passages = workspaceTable(
  "artifacts_passages",
  {
    artifact_id: uuid().notNull(),
    number: integer().notNull(),
    text: text().notNull(),
    terms: tsvector().notNull(),
  },
  (table) => [
    references(table.artifact_id, artifacts).onDelete("cascade"),
    uniqueIndex("artifacts_passages_number").on(table.workspace_id, table.artifact_id, table.number),
  ],
);

export { textIndex } from "./search/text-index/table.ts";
