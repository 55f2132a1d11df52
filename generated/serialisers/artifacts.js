// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

function type_Artifact(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "kind": scalar(value.kind),
    "title": scalar(value.title),
    "description": scalar(value.description),
    "category": scalar(value.category),
    "parent_folder_id": scalar(value.parent_folder_id),
    "inheritance_mode": scalar(value.inheritance_mode),
    "visibility_label": scalar(value.visibility_label),
    "owner_user_id": scalar(value.owner_user_id),
    "origin_svc_id": scalar(value.origin_svc_id),
    "retention_class": scalar(value.retention_class),
    "expires_at": scalar(value.expires_at),
    "lifecycle_state": scalar(value.lifecycle_state),
    "base_revision_id": scalar(value.base_revision_id),
    "file": isRecord(value.file) ? type_FileFacts(value.file) : scalar(value.file),
    "signature": isRecord(value.signature) ? type_ContractSignature(value.signature) : scalar(value.signature),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
    "snippet": scalar(value.snippet),
    "transcript_artifact_id": scalar(value.transcript_artifact_id),
    "revision_id": scalar(value.revision_id),
    "payload_schema": scalar(value.payload_schema),
    "payload_schema_version": scalar(value.payload_schema_version),
    "canonical_payload": isRecord(value.canonical_payload) ? type_CanonicalPayload(value.canonical_payload) : scalar(value.canonical_payload),
    "renditions": Array.isArray(value.renditions) ? value.renditions.map(type_ArtifactRendition) : scalar(value.renditions),
    "search_text": type_SearchText(value.search_text),
  } : scalar(value);
}

function type_ArtifactAccess(value) {
  return isRecord(value) ? {
    "inheritance_mode": scalar(value.inheritance_mode),
    "visibility_label": scalar(value.visibility_label),
    "members": Array.isArray(value.members) ? value.members.map(type_ArtifactMember) : scalar(value.members),
    "may_share": scalar(value.may_share),
  } : scalar(value);
}

function type_ArtifactMember(value) {
  return isRecord(value) ? {
    "user_id": scalar(value.user_id),
    "email": scalar(value.email),
  } : scalar(value);
}

function type_ArtifactRelation(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "from_artifact_id": scalar(value.from_artifact_id),
    "relation_type": scalar(value.relation_type),
    "to_artifact_id": scalar(value.to_artifact_id),
    "author_user_id": scalar(value.author_user_id),
    "created_at": scalar(value.created_at),
    "revoked_at": scalar(value.revoked_at),
  } : scalar(value);
}

function type_ArtifactRendition(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "revision_id": scalar(value.revision_id),
    "format": scalar(value.format),
    "sheet_id": scalar(value.sheet_id),
    "file": type_FileFacts(value.file),
    "created_at": scalar(value.created_at),
  } : scalar(value);
}

function type_ArtifactRevision(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "artifact_id": scalar(value.artifact_id),
    "number": scalar(value.number),
    "author_user_id": scalar(value.author_user_id),
    "author_email": scalar(value.author_email),
    "summary": scalar(value.summary),
    "operation_type": scalar(value.operation_type),
    "canonical_mode": scalar(value.canonical_mode),
    "payload_schema": scalar(value.payload_schema),
    "payload_schema_version": scalar(value.payload_schema_version),
    "content_hash": scalar(value.content_hash),
    "file": isRecord(value.file) ? type_FileFacts(value.file) : scalar(value.file),
    "created_at": scalar(value.created_at),
    "canonical_payload": isRecord(value.canonical_payload) ? type_CanonicalPayload(value.canonical_payload) : scalar(value.canonical_payload),
  } : scalar(value);
}

function type_CanonicalPayload(value) {
  return isRecord(value) ? {
    "title": scalar(value.title),
    "blocks": Array.isArray(value.blocks) ? value.blocks.map(type_DocumentBlock) : scalar(value.blocks),
    "sheets": Array.isArray(value.sheets) ? value.sheets.map(type_WorkbookSheet) : scalar(value.sheets),
    "slides": Array.isArray(value.slides) ? value.slides.map(type_PresentationSlide) : scalar(value.slides),
    "fields": Array.isArray(value.fields) ? value.fields.map(type_FormField) : scalar(value.fields),
  } : scalar(value);
}

function type_ContractSignature(value) {
  return isRecord(value) ? {
    "signer_user_id": scalar(value.signer_user_id),
    "signer_email": scalar(value.signer_email),
    "signed_at": scalar(value.signed_at),
    "revision_id": scalar(value.revision_id),
    "content_hash": scalar(value.content_hash),
    "title": scalar(value.title),
  } : scalar(value);
}

function type_DocumentBlock(value) {
  return isRecord(value) ? (
    value.type === "heading" ? {
      "id": scalar(value.id),
      "type": scalar(value.type),
      "level": scalar(value.level),
      "inlines": type_DocumentInlines(value.inlines),
    } :
    value.type === "paragraph" ? {
      "id": scalar(value.id),
      "type": scalar(value.type),
      "inlines": type_DocumentInlines(value.inlines),
    } :
    value.type === "quote" ? {
      "id": scalar(value.id),
      "type": scalar(value.type),
      "inlines": type_DocumentInlines(value.inlines),
    } :
    value.type === "list" ? {
      "id": scalar(value.id),
      "type": scalar(value.type),
      "ordered": scalar(value.ordered),
      "items": Array.isArray(value.items) ? value.items.map(type_DocumentListItem) : scalar(value.items),
    } :
    value.type === "table" ? {
      "id": scalar(value.id),
      "type": scalar(value.type),
      "columns": Array.isArray(value.columns) ? value.columns.map(type_DocumentCell) : scalar(value.columns),
      "rows": Array.isArray(value.rows) ? value.rows.map((value) => Array.isArray(value) ? value.map(type_DocumentCell) : scalar(value)) : scalar(value.rows),
    } :
    value.type === "code" ? {
      "id": scalar(value.id),
      "type": scalar(value.type),
      "language": scalar(value.language),
      "text": scalar(value.text),
    } :
    value.type === "divider" ? {
      "id": scalar(value.id),
      "type": scalar(value.type),
    } :
    value.type === "page_break" ? {
      "id": scalar(value.id),
      "type": scalar(value.type),
    } :
    undefined
  ) : scalar(value);
}

function type_DocumentCell(value) {
  return Array.isArray(value) ? value.map(type_DocumentInline) : isRecord(value) ? {
    "inlines": type_DocumentInlines(value.inlines),
  } : scalar(value);
}

function type_DocumentInline(value) {
  return isRecord(value) ? {
    "text": scalar(value.text),
    "marks": value.marks,
  } : scalar(value);
}

function type_DocumentInlines(value) {
  return Array.isArray(value) ? value.map(type_DocumentInline) : scalar(value);
}

function type_DocumentListItem(value) {
  return isRecord(value) ? {
    "inlines": type_DocumentInlines(value.inlines),
    "children": Array.isArray(value.children) ? value.children.map(type_DocumentListItem) : scalar(value.children),
  } : scalar(value);
}

function type_FileDownload(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "filename": scalar(value.filename),
    "content_type": scalar(value.content_type),
    "size_bytes": scalar(value.size_bytes),
    "sha256": scalar(value.sha256),
    "url": scalar(value.url),
  } : scalar(value);
}

function type_FileFacts(value) {
  return isRecord(value) ? {
    "filename": scalar(value.filename),
    "content_type": scalar(value.content_type),
    "size_bytes": scalar(value.size_bytes),
    "sha256": scalar(value.sha256),
  } : scalar(value);
}

function type_FormField(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "type": scalar(value.type),
    "label": scalar(value.label),
    "help": scalar(value.help),
    "required": scalar(value.required),
    "options": Array.isArray(value.options) ? value.options.map(scalar) : scalar(value.options),
  } : scalar(value);
}

function type_PresentationSlide(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "title": scalar(value.title),
    "subtitle": scalar(value.subtitle),
    "bullets": Array.isArray(value.bullets) ? value.bullets.map(scalar) : scalar(value.bullets),
    "notes": scalar(value.notes),
  } : scalar(value);
}

function type_SearchText(value) {
  return isRecord(value) ? {
    "status": scalar(value.status),
    "reason": scalar(value.reason),
  } : scalar(value);
}

function type_WorkbookRow(value) {
  return Array.isArray(value) ? value.map(scalar) : scalar(value);
}

function type_WorkbookSheet(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "rows": Array.isArray(value.rows) ? value.rows.map(type_WorkbookRow) : scalar(value.rows),
  } : scalar(value);
}

export const outputs = {
  "artifact_access_get": (value = {}) => ({
    "access": type_ArtifactAccess(value.access),
  }),
  "artifact_access_preview": (value = {}) => ({
    "preview": isRecord(value.preview) ? {
      "loses": Array.isArray(value.preview.loses) ? value.preview.loses.map((value) => isRecord(value) ? {
        "user_id": scalar(value.user_id),
        "email": scalar(value.email),
        "items_kept": scalar(value.items_kept),
      } : scalar(value)) : scalar(value.preview.loses),
      "gains": Array.isArray(value.preview.gains) ? value.preview.gains.map(type_ArtifactMember) : scalar(value.preview.gains),
      "colleagues": Array.isArray(value.preview.colleagues) ? value.preview.colleagues.map(type_ArtifactMember) : scalar(value.preview.colleagues),
      "items_inside": scalar(value.preview.items_inside),
    } : scalar(value.preview),
  }),
  "artifact_apply_operation": (value = {}) => ({
    "artifact": type_Artifact(value.artifact),
  }),
  "artifact_archive": (value = {}) => ({
    "artifact": type_Artifact(value.artifact),
  }),
  "artifact_create": (value = {}) => ({
    "artifact": type_Artifact(value.artifact),
  }),
  "artifact_download": (value = {}) => ({
    "file": type_FileDownload(value.file),
  }),
  "artifact_export": (value = {}) => ({
    "file": type_FileDownload(value.file),
    "rendition": type_ArtifactRendition(value.rendition),
    "missing_characters": Array.isArray(value.missing_characters) ? value.missing_characters.map(scalar) : scalar(value.missing_characters),
  }),
  "artifact_get": (value = {}) => ({
    "artifact": type_Artifact(value.artifact),
  }),
  "artifact_left_behind_list": (value = {}) => ({
    "members": value.members?.map((value) => isRecord(value) ? {
      "user_id": scalar(value.user_id),
      "email": scalar(value.email),
      "count": scalar(value.count),
    } : scalar(value)),
  }),
  "artifact_list": (value = {}) => ({
    "artifacts": value.artifacts?.map(type_Artifact),
  }),
  "artifact_metadata_update": (value = {}) => ({
    "artifact": type_Artifact(value.artifact),
  }),
  "artifact_move": (value = {}) => ({
    "artifact": type_Artifact(value.artifact),
    "widening": isRecord(value.widening) ? {
      "gains": Array.isArray(value.widening.gains) ? value.widening.gains.map(type_ArtifactMember) : scalar(value.widening.gains),
      "is_whole_workspace": scalar(value.widening.is_whole_workspace),
      "decision_token": scalar(value.widening.decision_token),
    } : scalar(value.widening),
  }),
  "artifact_refresh": (value = {}) => ({
    "artifact": type_Artifact(value.artifact),
  }),
  "artifact_relation_add": (value = {}) => ({
    "relation": type_ArtifactRelation(value.relation),
  }),
  "artifact_relation_list": (value = {}) => ({
    "relations": value.relations?.map(type_ArtifactRelation),
  }),
  "artifact_relation_revoke": (value = {}) => ({
    "relation": type_ArtifactRelation(value.relation),
  }),
  "artifact_restore": (value = {}) => ({
    "artifact": type_Artifact(value.artifact),
  }),
  "artifact_revision_get": (value = {}) => ({
    "revision": type_ArtifactRevision(value.revision),
  }),
  "artifact_revision_list": (value = {}) => ({
    "revisions": value.revisions?.map(type_ArtifactRevision),
  }),
  "artifact_search": (value = {}) => ({
    "artifacts": value.artifacts?.map(type_Artifact),
  }),
  "artifact_share": (value = {}) => ({
    "artifact": type_Artifact(value.artifact),
    "access": type_ArtifactAccess(value.access),
  }),
  "artifact_take_over": (value = {}) => ({
    "count": scalar(value.count),
  }),
  "artifact_transcript_attach": (value = {}) => ({
    "relation": type_ArtifactRelation(value.relation),
  }),
  "artifact_upload_finalize": (value = {}) => ({
    "upload_session_id": scalar(value.upload_session_id),
    "phase": scalar(value.phase),
    "artifact_id": scalar(value.artifact_id),
    "reason": scalar(value.reason),
  }),
  "artifact_upload_presign": (value = {}) => ({
    "upload_session_id": scalar(value.upload_session_id),
    "upload_url": scalar(value.upload_url),
    "headers": isRecord(value.headers) ? { ...mapValues(value.headers, scalar), ...{} } : scalar(value.headers),
  }),
  "artifact_upload_status": (value = {}) => ({
    "upload_session_id": scalar(value.upload_session_id),
    "phase": scalar(value.phase),
    "artifact_id": scalar(value.artifact_id),
    "reason": scalar(value.reason),
  }),
  "contract_propose_sign": (value = {}) => ({
    "artifact_id": scalar(value.artifact_id),
    "signature": type_ContractSignature(value.signature),
  }),
};

export const events = {
  "contract.signed": (value = {}) => ({
    "artifact_id": scalar(value.artifact_id),
    "revision_id": scalar(value.revision_id),
    "content_hash": scalar(value.content_hash),
    "signer_user_id": scalar(value.signer_user_id),
    "signed_at": scalar(value.signed_at),
  }),
  "file.available": (value = {}) => ({
    "upload_session_id": scalar(value.upload_session_id),
    "artifact_id": scalar(value.artifact_id),
    "status": scalar(value.status),
  }),
  "file.held": (value = {}) => ({
    "upload_session_id": scalar(value.upload_session_id),
    "status": scalar(value.status),
  }),
};
