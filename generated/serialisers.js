// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

function type_ApiKey(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "member_id": scalar(value.member_id),
    "email": scalar(value.email),
    "role": scalar(value.role),
    "scopes": Array.isArray(value.scopes) ? value.scopes.map(scalar) : scalar(value.scopes),
    "expires_at": scalar(value.expires_at),
    "revoked_at": scalar(value.revoked_at),
    "last_used_at": scalar(value.last_used_at),
    "created_at": scalar(value.created_at),
  } : scalar(value);
}

function type_Approval(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "tool": scalar(value.tool),
    "state": scalar(value.state),
    "summary": scalar(value.summary),
    "url": scalar(value.url),
    "recipients": Array.isArray(value.recipients) ? value.recipients.map(scalar) : scalar(value.recipients),
    "unreached": Array.isArray(value.unreached) ? value.unreached.map(scalar) : scalar(value.unreached),
    "proposer": isRecord(value.proposer) ? {
      "member_id": scalar(value.proposer.member_id),
      "email": scalar(value.proposer.email),
      "door": scalar(value.proposer.door),
      "key_id": scalar(value.proposer.key_id),
      "key_name": scalar(value.proposer.key_name),
      "run_id": scalar(value.proposer.run_id),
    } : scalar(value.proposer),
    "created_at": scalar(value.created_at),
    "expires_at": scalar(value.expires_at),
    "decided_at": scalar(value.decided_at),
    "decided_by": scalar(value.decided_by),
    "reason": scalar(value.reason),
    "error": isRecord(value.error) ? {
      "code": scalar(value.error.code),
      "message": scalar(value.error.message),
    } : scalar(value.error),
    "warning": scalar(value.warning),
    "dismissed_at": scalar(value.dismissed_at),
    "dismissed_by": scalar(value.dismissed_by),
    "content_withheld": scalar(value.content_withheld),
    "input": value.input,
    "preview": Array.isArray(value.preview) ? value.preview.map(type_PreviewPart) : scalar(value.preview),
    "notes": Array.isArray(value.notes) ? value.notes.map((value) => isRecord(value) ? {
      "label": scalar(value.label),
      "text": scalar(value.text),
    } : scalar(value)) : scalar(value.notes),
    "result": value.result,
  } : scalar(value);
}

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

function type_AttachmentText(value) {
  return isRecord(value) ? {
    "text": scalar(value.text),
    "page": scalar(value.page),
    "x": scalar(value.x),
    "y": scalar(value.y),
    "width": scalar(value.width),
    "height": scalar(value.height),
    "part": scalar(value.part),
    "area": scalar(value.area),
    "slide": scalar(value.slide),
    "sheet": scalar(value.sheet),
    "cell": scalar(value.cell),
    "kind": scalar(value.kind),
    "occurrence": scalar(value.occurrence),
  } : scalar(value);
}

function type_Brief(value) {
  return isRecord(value) ? {
    "space": scalar(value.space),
    "always": scalar(value.always),
    "detail": scalar(value.detail),
    "citations": type_Citations(value.citations),
    "verified_at": scalar(value.verified_at),
    "version": scalar(value.version),
    "editor_path": scalar(value.editor_path),
  } : scalar(value);
}

function type_BusinessRecord(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "objectTypeKey": scalar(value.objectTypeKey),
    "properties": value.properties,
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_CalendarEvent(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "title": scalar(value.title),
    "description": scalar(value.description),
    "location": scalar(value.location),
    "status": scalar(value.status),
    "starts_at": scalar(value.starts_at),
    "ends_at": scalar(value.ends_at),
    "clientId": scalar(value.clientId),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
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

function type_Citations(value) {
  return isRecord(value) ? {
    "ontologyObjectIds": Array.isArray(value.ontologyObjectIds) ? value.ontologyObjectIds.map(scalar) : scalar(value.ontologyObjectIds),
    "svcMemoryIds": Array.isArray(value.svcMemoryIds) ? value.svcMemoryIds.map(scalar) : scalar(value.svcMemoryIds),
  } : scalar(value);
}

function type_Client(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "status": scalar(value.status),
    "details": value.details,
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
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

function type_CustomView(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "prompt_excerpt": scalar(value.prompt_excerpt),
    "data_scope": scalar(value.data_scope),
    "status": scalar(value.status),
    "locked": scalar(value.locked),
    "placement": scalar(value.placement),
    "version": scalar(value.version),
    "published_version": scalar(value.published_version),
    "owner_user_id": scalar(value.owner_user_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
    "content_version": scalar(value.content_version),
    "origin": scalar(value.origin),
    "producing_model": scalar(value.producing_model),
    "content_hash": scalar(value.content_hash),
    "content_withheld": scalar(value.content_withheld),
    "content": scalar(value.content),
  } : scalar(value);
}

function type_CustomViewVersion(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "custom_view_id": scalar(value.custom_view_id),
    "number": scalar(value.number),
    "origin": scalar(value.origin),
    "producing_model": scalar(value.producing_model),
    "content_hash": scalar(value.content_hash),
    "author_user_id": scalar(value.author_user_id),
    "published_at": scalar(value.published_at),
    "created_at": scalar(value.created_at),
  } : scalar(value);
}

function type_Deal(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "status": scalar(value.status),
    "clientId": scalar(value.clientId),
    "pipelineId": scalar(value.pipelineId),
    "stageId": scalar(value.stageId),
    "value_cents": scalar(value.value_cents),
    "currency": scalar(value.currency),
    "close_date": scalar(value.close_date),
    "details": value.details,
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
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

function type_Import(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "kind": scalar(value.kind),
    "artifact_id": scalar(value.artifact_id),
    "content_withheld": scalar(value.content_withheld),
    "filename": scalar(value.filename),
    "dry_run": scalar(value.dry_run),
    "status": scalar(value.status),
    "error": scalar(value.error),
    "progress": isRecord(value.progress) ? {
      "done": scalar(value.progress.done),
      "total": scalar(value.progress.total),
    } : scalar(value.progress),
    "counts": type_ImportCounts(value.counts),
    "skipped": type_ImportCountsByName(value.skipped),
    "also_created": type_ImportCountsByName(value.also_created),
    "options": type_ImportOptions(value.options),
    "columns": Array.isArray(value.columns) ? value.columns.map(type_ImportColumn) : scalar(value.columns),
    "warnings": Array.isArray(value.warnings) ? value.warnings.map(scalar) : scalar(value.warnings),
    "problems": type_ImportProblems(value.problems),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_ImportColumn(value) {
  return isRecord(value) ? {
    "name": scalar(value.name),
    "field": scalar(value.field),
    "examples": Array.isArray(value.examples) ? value.examples.map(scalar) : scalar(value.examples),
  } : scalar(value);
}

function type_ImportCounts(value) {
  return isRecord(value) ? {
    "rows": scalar(value.rows),
    "created": scalar(value.created),
    "updated": scalar(value.updated),
    "unchanged": scalar(value.unchanged),
    "merged": scalar(value.merged),
    "skipped": scalar(value.skipped),
    "invalid": scalar(value.invalid),
  } : scalar(value);
}

function type_ImportCountsByName(value) {
  return isRecord(value) ? { ...mapValues(value, scalar), ...{} } : scalar(value);
}

function type_ImportField(value) {
  return isRecord(value) ? {
    "name": scalar(value.name),
    "is_required": scalar(value.is_required),
  } : scalar(value);
}

function type_ImportMap(value) {
  return isRecord(value) ? { ...mapValues(value, scalar), ...{} } : scalar(value);
}

function type_ImportOptions(value) {
  return isRecord(value) ? {
    "objectTypeKey": scalar(value.objectTypeKey),
    "map": type_ImportMap(value.map),
    "locale": scalar(value.locale),
    "currency": scalar(value.currency),
    "sheet": scalar(value.sheet),
    "skip_invalid": scalar(value.skip_invalid),
  } : scalar(value);
}

function type_ImportProblem(value) {
  return isRecord(value) ? {
    "line": scalar(value.line),
    "column": scalar(value.column),
    "reason": scalar(value.reason),
  } : scalar(value);
}

function type_ImportProblems(value) {
  return Array.isArray(value) ? value.map(type_ImportProblem) : scalar(value);
}

function type_Invoice(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "invoice_number": scalar(value.invoice_number),
    "customer_name": scalar(value.customer_name),
    "customer_email": scalar(value.customer_email),
    "clientId": scalar(value.clientId),
    "currency": scalar(value.currency),
    "status": scalar(value.status),
    "total_cents": scalar(value.total_cents),
    "paid_cents": scalar(value.paid_cents),
    "outstanding_cents": scalar(value.outstanding_cents),
    "issue_date": scalar(value.issue_date),
    "due_date": scalar(value.due_date),
    "first_settled_at": scalar(value.first_settled_at),
    "last_sent_at": scalar(value.last_sent_at),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_Lead(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "score": scalar(value.score),
    "email": scalar(value.email),
    "phone": scalar(value.phone),
    "website": scalar(value.website),
    "run_id": scalar(value.run_id),
    "pipeline_id": scalar(value.pipeline_id),
    "stage_id": scalar(value.stage_id),
    "details": value.details,
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_LeadCounts(value) {
  return isRecord(value) ? {
    "total": scalar(value.total),
    "open": scalar(value.open),
    "won": scalar(value.won),
    "lost": scalar(value.lost),
  } : scalar(value);
}

function type_LeadRun(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "source": scalar(value.source),
    "status": scalar(value.status),
    "lead_counts": type_LeadCounts(value.lead_counts),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_McpServer(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "slug": scalar(value.slug),
    "host": scalar(value.host),
    "refreshed_at": scalar(value.refreshed_at),
    "created_at": scalar(value.created_at),
  } : scalar(value);
}

function type_McpTool(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "server": scalar(value.server),
    "name": scalar(value.name),
    "mark": scalar(value.mark),
    "untrusted": scalar(value.untrusted),
    "description": scalar(value.description),
    "input_schema": value.input_schema,
  } : scalar(value);
}

function type_Member(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "email": scalar(value.email),
    "role": scalar(value.role),
    "status": scalar(value.status),
    "seat": scalar(value.seat),
    "denied_modules": Array.isArray(value.denied_modules) ? value.denied_modules.map(scalar) : scalar(value.denied_modules),
    "reclaimed_at": scalar(value.reclaimed_at),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_ObjectType(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "key": scalar(value.key),
    "name": scalar(value.name),
    "description": scalar(value.description),
    "properties": type_PropertyDefinitions(value.properties),
    "visible_to": type_VisibleTo(value.visible_to),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_OfficeAlsoChanged(value) {
  return Array.isArray(value) ? value.map(type_OfficePlace) : scalar(value);
}

function type_OfficeEditCount(value) {
  return isRecord(value) ? {
    "matches": scalar(value.matches),
    "changed": scalar(value.changed),
  } : scalar(value);
}

function type_OfficePlace(value) {
  return isRecord(value) ? {
    "replacement": scalar(value.replacement),
    "kind": scalar(value.kind),
    "count": scalar(value.count),
    "parts": Array.isArray(value.parts) ? value.parts.map(scalar) : scalar(value.parts),
  } : scalar(value);
}

function type_OfficeStillIn(value) {
  return Array.isArray(value) ? value.map(type_OfficePlace) : scalar(value);
}

function type_OfficeUnreadParts(value) {
  return Array.isArray(value) ? value.map(scalar) : scalar(value);
}

function type_Payment(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "invoice_id": scalar(value.invoice_id),
    "amount_cents": scalar(value.amount_cents),
    "currency": scalar(value.currency),
    "status": scalar(value.status),
    "payment_date": scalar(value.payment_date),
    "reference": scalar(value.reference),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_PdfField(value) {
  return isRecord(value) ? {
    "name": scalar(value.name),
    "type": scalar(value.type),
    "value": type_PdfFieldValue(value.value),
    "options": Array.isArray(value.options) ? value.options.map(scalar) : scalar(value.options),
    "read_only": scalar(value.read_only),
    "page": scalar(value.page),
    "x": scalar(value.x),
    "y": scalar(value.y),
    "width": scalar(value.width),
    "height": scalar(value.height),
  } : scalar(value);
}

function type_PdfFieldValue(value) {
  return Array.isArray(value) ? value.map(scalar) : scalar(value);
}

function type_PdfRedactionOutcome(value) {
  return isRecord(value) ? {
    "page": scalar(value.page),
    "characters_removed": scalar(value.characters_removed),
    "annotations_removed": scalar(value.annotations_removed),
    "still_on_pages": Array.isArray(value.still_on_pages) ? value.still_on_pages.map(scalar) : scalar(value.still_on_pages),
    "still_in": Array.isArray(value.still_in) ? value.still_in.map(scalar) : scalar(value.still_in),
  } : scalar(value);
}

function type_Pipeline(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "type": scalar(value.type),
    "status": scalar(value.status),
    "is_default": scalar(value.is_default),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_PipelineStage(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "pipelineId": scalar(value.pipelineId),
    "name": scalar(value.name),
    "position": scalar(value.position),
    "type": scalar(value.type),
    "win_probability": scalar(value.win_probability),
    "is_terminal": scalar(value.is_terminal),
    "status": scalar(value.status),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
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

function type_PreviewPart(value) {
  return isRecord(value) ? {
    "label": scalar(value.label),
    "text": scalar(value.text),
    "before": scalar(value.before),
  } : scalar(value);
}

function type_PropertyDefinition(value) {
  return isRecord(value) ? {
    "key": scalar(value.key),
    "type": scalar(value.type),
    "label": scalar(value.label),
    "required": scalar(value.required),
    "choices": Array.isArray(value.choices) ? value.choices.map(scalar) : scalar(value.choices),
  } : scalar(value);
}

function type_PropertyDefinitions(value) {
  return Array.isArray(value) ? value.map(type_PropertyDefinition) : scalar(value);
}

function type_Prospect(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "email": scalar(value.email),
    "status": scalar(value.status),
    "source": scalar(value.source),
    "booked": scalar(value.booked),
    "follow_up": scalar(value.follow_up),
    "details": value.details,
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_ProspectStats(value) {
  return isRecord(value) ? {
    "total": scalar(value.total),
    "booked": scalar(value.booked),
    "follow_up": scalar(value.follow_up),
    "by_status": isRecord(value.by_status) ? {
      "new": scalar(value.by_status.new),
      "waitlist": scalar(value.by_status.waitlist),
      "contacted": scalar(value.by_status.contacted),
      "qualified": scalar(value.by_status.qualified),
      "design_partner": scalar(value.by_status.design_partner),
      "converted": scalar(value.by_status.converted),
      "lost": scalar(value.by_status.lost),
    } : scalar(value.by_status),
    "by_source": Array.isArray(value.by_source) ? value.by_source.map((value) => isRecord(value) ? {
      "source": scalar(value.source),
      "count": scalar(value.count),
    } : scalar(value)) : scalar(value.by_source),
  } : scalar(value);
}

function type_Pulse(value) {
  return isRecord(value) ? {
    "approvals": isRecord(value.approvals) ? {
      "waiting": scalar(value.approvals.waiting),
    } : scalar(value.approvals),
    "invoices": isRecord(value.invoices) ? {
      "overdue": scalar(value.invoices.overdue),
      "due_within_7_days": scalar(value.invoices.due_within_7_days),
    } : scalar(value.invoices),
    "work_items": isRecord(value.work_items) ? {
      "overdue": scalar(value.work_items.overdue),
      "due_this_week": scalar(value.work_items.due_this_week),
    } : scalar(value.work_items),
    "prospects": isRecord(value.prospects) ? {
      "new_this_week": scalar(value.prospects.new_this_week),
      "in_motion": scalar(value.prospects.in_motion),
    } : scalar(value.prospects),
    "events": isRecord(value.events) ? {
      "next_24_hours": scalar(value.events.next_24_hours),
    } : scalar(value.events),
  } : scalar(value);
}

function type_RunBudgets(value) {
  return isRecord(value) ? {
    "costCeilingCents": scalar(value.costCeilingCents),
    "dryRun": scalar(value.dryRun),
    "maxReplans": scalar(value.maxReplans),
  } : scalar(value);
}

function type_RunDetail(value) {
  return isRecord(value) ? {
    "run_id": scalar(value.run_id),
    "status": scalar(value.status),
    "working_style": scalar(value.working_style),
    "effort": scalar(value.effort),
    "content_withheld": scalar(value.content_withheld),
    "goal": scalar(value.goal),
    "result": scalar(value.result),
    "error": isRecord(value.error) ? {
      "code": scalar(value.error.code),
      "message": scalar(value.error.message),
    } : scalar(value.error),
    "session_id": scalar(value.session_id),
    "parent_run_id": scalar(value.parent_run_id),
    "child_run_ids": Array.isArray(value.child_run_ids) ? value.child_run_ids.map(scalar) : scalar(value.child_run_ids),
    "member_id": scalar(value.member_id),
    "budgets": type_RunBudgets(value.budgets),
    "envelope": isRecord(value.envelope) ? type_RunEnvelope(value.envelope) : scalar(value.envelope),
    "approvals": Array.isArray(value.approvals) ? value.approvals.map(type_Approval) : scalar(value.approvals),
    "spend": isRecord(value.spend) ? {
      "crowns": scalar(value.spend.crowns),
      "steps": scalar(value.spend.steps),
      "input_tokens": scalar(value.spend.input_tokens),
      "output_tokens": scalar(value.spend.output_tokens),
    } : scalar(value.spend),
    "created_at": scalar(value.created_at),
    "finished_at": scalar(value.finished_at),
  } : scalar(value);
}

function type_RunEnvelope(value) {
  return isRecord(value) ? {
    "classes": Array.isArray(value.classes) ? value.classes.map((value) => isRecord(value) ? {
      "tool": scalar(value.tool),
      "audience": Array.isArray(value.audience) ? value.audience.map(scalar) : scalar(value.audience),
    } : scalar(value)) : scalar(value.classes),
    "crownsCeiling": scalar(value.crownsCeiling),
    "windowUntil": scalar(value.windowUntil),
    "declaredAt": scalar(value.declaredAt),
  } : scalar(value);
}

function type_RunSummary(value) {
  return isRecord(value) ? {
    "run_id": scalar(value.run_id),
    "status": scalar(value.status),
    "working_style": scalar(value.working_style),
    "effort": scalar(value.effort),
  } : scalar(value);
}

function type_SearchText(value) {
  return isRecord(value) ? {
    "status": scalar(value.status),
    "reason": scalar(value.reason),
  } : scalar(value);
}

function type_SessionEvent(value) {
  return isRecord(value) ? {
    "seq": scalar(value.seq),
    "type": scalar(value.type),
    "run_id": scalar(value.run_id),
    "at": scalar(value.at),
    "text": scalar(value.text),
    "status": scalar(value.status),
    "tool": scalar(value.tool),
    "input": value.input,
    "approval_id": scalar(value.approval_id),
    "url": scalar(value.url),
  } : scalar(value);
}

function type_StoredReceipt(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "tool": scalar(value.tool),
    "risk": scalar(value.risk),
    "at": scalar(value.at),
    "request_id": scalar(value.request_id),
    "member_id": scalar(value.member_id),
    "member_email": scalar(value.member_email),
    "key_id": scalar(value.key_id),
    "key_name": scalar(value.key_name),
    "door": scalar(value.door),
    "input_hash": scalar(value.input_hash),
    "outcome": scalar(value.outcome),
    "error_code": scalar(value.error_code),
  } : scalar(value);
}

function type_VisibleTo(value) {
  return Array.isArray(value) ? value.map(scalar) : scalar(value);
}

function type_Webhook(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "url": scalar(value.url),
    "events": Array.isArray(value.events) ? value.events.map(scalar) : scalar(value.events),
    "withheld_events": Array.isArray(value.withheld_events) ? value.withheld_events.map(scalar) : scalar(value.withheld_events),
    "status": scalar(value.status),
    "disabled_reason": scalar(value.disabled_reason),
    "failing_since": scalar(value.failing_since),
    "overlap_ends_at": scalar(value.overlap_ends_at),
    "member_id": scalar(value.member_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_WebhookAttempt(value) {
  return isRecord(value) ? {
    "at": scalar(value.at),
    "duration_ms": scalar(value.duration_ms),
    "http_status": scalar(value.http_status),
    "response": scalar(value.response),
    "error": scalar(value.error),
  } : scalar(value);
}

function type_WebhookDelivery(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "webhook_id": scalar(value.webhook_id),
    "event": scalar(value.event),
    "body": scalar(value.body),
    "status": scalar(value.status),
    "attempts": Array.isArray(value.attempts) ? value.attempts.map(type_WebhookAttempt) : scalar(value.attempts),
    "next_attempt_at": scalar(value.next_attempt_at),
    "stopped_reason": scalar(value.stopped_reason),
    "created_at": scalar(value.created_at),
  } : scalar(value);
}

function type_WorkItem(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "title": scalar(value.title),
    "description": scalar(value.description),
    "status": scalar(value.status),
    "due_date": scalar(value.due_date),
    "clientId": scalar(value.clientId),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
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

function type_WorkspaceMember(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "email": scalar(value.email),
    "role": scalar(value.role),
    "status": scalar(value.status),
  } : scalar(value);
}

function type_WorkspaceSummary(value) {
  return isRecord(value) ? {
    "org": scalar(value.org),
    "name": scalar(value.name),
    "plan": scalar(value.plan),
  } : scalar(value);
}

export const serialisers = {
  "outputs": {
    "agent_session_events_list": (value = {}) => ({
      "events": value.events?.map(type_SessionEvent),
      "next_after_seq": deferred(value.next_after_seq, scalar),
      "content_withheld": deferred(value.content_withheld, scalar),
    }),
    "agent_session_turn_start": (value = {}) => ({
      "session_id": scalar(value.session_id),
      "run_id": scalar(value.run_id),
      "seq": scalar(value.seq),
      "route": scalar(value.route),
      "replayed": scalar(value.replayed),
    }),
    "run_cancel": (value = {}) => ({
      "run_id": scalar(value.run_id),
      "status": scalar(value.status),
      "working_style": scalar(value.working_style),
      "effort": scalar(value.effort),
    }),
    "run_get": (value = {}) => ({
      "run": type_RunDetail(value.run),
    }),
    "run_guide": (value = {}) => ({
      "run_id": scalar(value.run_id),
      "status": scalar(value.status),
      "working_style": scalar(value.working_style),
      "effort": scalar(value.effort),
    }),
    "run_history": (value = {}) => ({
      "runs": value.runs?.map((value) => isRecord(value) ? {
        "run_id": scalar(value.run_id),
        "status": scalar(value.status),
        "working_style": scalar(value.working_style),
        "goal": scalar(value.goal),
        "member_email": scalar(value.member_email),
        "crowns": scalar(value.crowns),
        "created_at": scalar(value.created_at),
      } : scalar(value)),
    }),
    "run_list": (value = {}) => ({
      "runs": Array.isArray(value.runs) ? value.runs.map(type_RunSummary) : scalar(value.runs),
    }),
    "run_propose_envelope": (value = {}) => ({
      "run_id": scalar(value.run_id),
    }),
    "run_start": (value = {}) => ({
      "run_id": scalar(value.run_id),
      "status": scalar(value.status),
      "working_style": scalar(value.working_style),
      "effort": scalar(value.effort),
    }),
    "run_status": (value = {}) => ({
      "run_id": scalar(value.run_id),
      "status": scalar(value.status),
      "working_style": scalar(value.working_style),
      "effort": scalar(value.effort),
    }),
    "tool_search": (value = {}) => ({
      "tools": Array.isArray(value.tools) ? value.tools.map((value) => isRecord(value) ? {
        "name": scalar(value.name),
        "description": scalar(value.description),
        "effect": scalar(value.effect),
      } : scalar(value)) : scalar(value.tools),
    }),
    "approval_decide": (value = {}) => ({
      "approval": type_Approval(value.approval),
    }),
    "approval_dismiss": (value = {}) => ({
      "approval": type_Approval(value.approval),
    }),
    "approval_get": (value = {}) => ({
      "approval": type_Approval(value.approval),
    }),
    "approval_list": (value = {}) => ({
      "approvals": value.approvals?.map(type_Approval),
    }),
    "approval_withdraw": (value = {}) => ({
      "approval": type_Approval(value.approval),
    }),
    "artifact_access_get": (value = {}) => ({
      "access": type_ArtifactAccess(value.access),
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
    "attachment_docx_replace": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "replacements": Array.isArray(value.replacements) ? value.replacements.map(type_OfficeEditCount) : scalar(value.replacements),
      "insertions": Array.isArray(value.insertions) ? value.insertions.map(type_OfficeEditCount) : scalar(value.insertions),
      "also_changed": type_OfficeAlsoChanged(value.also_changed),
      "still_in": type_OfficeStillIn(value.still_in),
      "unread_parts": type_OfficeUnreadParts(value.unread_parts),
    }),
    "attachment_inspect": (value = {}) => ({
      "format": scalar(value.format),
      "is_signed": scalar(value.is_signed),
      "is_encrypted": scalar(value.is_encrypted),
      "is_xfa": scalar(value.is_xfa),
      "page_count": scalar(value.page_count),
      "next_page": scalar(value.next_page),
      "matches": scalar(value.matches),
      "truncated": scalar(value.truncated),
      "pages": Array.isArray(value.pages) ? value.pages.map((value) => isRecord(value) ? {
        "page": scalar(value.page),
        "width": scalar(value.width),
        "height": scalar(value.height),
      } : scalar(value)) : scalar(value.pages),
      "fields": Array.isArray(value.fields) ? value.fields.map(type_PdfField) : scalar(value.fields),
      "texts": Array.isArray(value.texts) ? value.texts.map(type_AttachmentText) : scalar(value.texts),
    }),
    "attachment_pdf_form_fill": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "fields_filled": scalar(value.fields_filled),
      "flattened": scalar(value.flattened),
    }),
    "attachment_pdf_overlay": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "operations": Array.isArray(value.operations) ? value.operations.map((value) => isRecord(value) ? {
        "page": scalar(value.page),
        "mode": scalar(value.mode),
        "font_size": scalar(value.font_size),
      } : scalar(value)) : scalar(value.operations),
      "underlying_text_remains": scalar(value.underlying_text_remains),
      "notices": Array.isArray(value.notices) ? value.notices.map(scalar) : scalar(value.notices),
    }),
    "attachment_pdf_redact": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "text_remains_elsewhere": scalar(value.text_remains_elsewhere),
      "not_searched": Array.isArray(value.not_searched) ? value.not_searched.map(scalar) : scalar(value.not_searched),
      "redactions": Array.isArray(value.redactions) ? value.redactions.map(type_PdfRedactionOutcome) : scalar(value.redactions),
      "rasterized_pages": Array.isArray(value.rasterized_pages) ? value.rasterized_pages.map((value) => isRecord(value) ? {
        "page": scalar(value.page),
        "reason": scalar(value.reason),
      } : scalar(value)) : scalar(value.rasterized_pages),
      "notices": Array.isArray(value.notices) ? value.notices.map(scalar) : scalar(value.notices),
    }),
    "attachment_pptx_replace": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "replacements": Array.isArray(value.replacements) ? value.replacements.map(type_OfficeEditCount) : scalar(value.replacements),
      "insertions": Array.isArray(value.insertions) ? value.insertions.map(type_OfficeEditCount) : scalar(value.insertions),
      "also_changed": type_OfficeAlsoChanged(value.also_changed),
      "still_in": type_OfficeStillIn(value.still_in),
      "unread_parts": type_OfficeUnreadParts(value.unread_parts),
    }),
    "attachment_xlsx_replace": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "replacements": Array.isArray(value.replacements) ? value.replacements.map(type_OfficeEditCount) : scalar(value.replacements),
      "insertions": Array.isArray(value.insertions) ? value.insertions.map(type_OfficeEditCount) : scalar(value.insertions),
      "also_changed": type_OfficeAlsoChanged(value.also_changed),
      "still_in": type_OfficeStillIn(value.still_in),
      "unread_parts": type_OfficeUnreadParts(value.unread_parts),
      "stale_formulas": scalar(value.stale_formulas),
    }),
    "brief_get": (value = {}) => ({
      "brief": type_Brief(value.brief),
    }),
    "brief_list_versions": (value = {}) => ({
      "versions": value.versions?.map((value) => isRecord(value) ? {
        "version": scalar(value.version),
        "author": scalar(value.author),
        "created_at": scalar(value.created_at),
      } : scalar(value)),
    }),
    "brief_propose_edit": (value = {}) => ({
      "brief": type_Brief(value.brief),
    }),
    "brief_save": (value = {}) => ({
      "brief": type_Brief(value.brief),
    }),
    "mcp_server_create": (value = {}) => ({
      "server": type_McpServer(value.server),
      "url": scalar(value.url),
      "has_credentials": scalar(value.has_credentials),
      "header": scalar(value.header),
      "refresh_error": scalar(value.refresh_error),
    }),
    "mcp_server_delete": (value = {}) => ({
      "id": scalar(value.id),
    }),
    "mcp_server_get": (value = {}) => ({
      "server": type_McpServer(value.server),
      "url": scalar(value.url),
      "has_credentials": scalar(value.has_credentials),
      "header": scalar(value.header),
      "refresh_error": scalar(value.refresh_error),
    }),
    "mcp_server_list": (value = {}) => ({
      "servers": value.servers?.map(type_McpServer),
    }),
    "mcp_server_mark_tools": (value = {}) => ({}),
    "mcp_server_refresh": (value = {}) => ({
      "refresh_error": scalar(value.refresh_error),
      "unmarked": Array.isArray(value.unmarked) ? value.unmarked.map(scalar) : scalar(value.unmarked),
    }),
    "mcp_server_update": (value = {}) => ({
      "server": type_McpServer(value.server),
      "url": scalar(value.url),
      "has_credentials": scalar(value.has_credentials),
      "header": scalar(value.header),
      "refresh_error": scalar(value.refresh_error),
    }),
    "mcp_tool_call": (value = {}) => ({
      "server": scalar(value.server),
      "tool": scalar(value.tool),
      "untrusted": scalar(value.untrusted),
      "notice": scalar(value.notice),
      "is_error": scalar(value.is_error),
      "untrusted_text": scalar(value.untrusted_text),
      "truncated": scalar(value.truncated),
    }),
    "mcp_tool_list": (value = {}) => ({
      "tools": value.tools?.map(type_McpTool),
    }),
    "crm_create_client": (value = {}) => ({
      "client": type_Client(value.client),
    }),
    "crm_create_deal": (value = {}) => ({
      "deal": type_Deal(value.deal),
    }),
    "crm_create_pipeline": (value = {}) => ({
      "pipeline": type_Pipeline(value.pipeline),
      "stages": Array.isArray(value.stages) ? value.stages.map(type_PipelineStage) : scalar(value.stages),
    }),
    "crm_create_pipeline_stage": (value = {}) => ({
      "stage": type_PipelineStage(value.stage),
    }),
    "crm_export_clients": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "rows": scalar(value.rows),
      "warnings": Array.isArray(value.warnings) ? value.warnings.map(scalar) : scalar(value.warnings),
    }),
    "crm_export_deals": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "rows": scalar(value.rows),
      "warnings": Array.isArray(value.warnings) ? value.warnings.map(scalar) : scalar(value.warnings),
    }),
    "crm_export_leads": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "rows": scalar(value.rows),
      "warnings": Array.isArray(value.warnings) ? value.warnings.map(scalar) : scalar(value.warnings),
    }),
    "crm_export_prospects": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "rows": scalar(value.rows),
      "warnings": Array.isArray(value.warnings) ? value.warnings.map(scalar) : scalar(value.warnings),
    }),
    "crm_get_client": (value = {}) => ({
      "client": type_Client(value.client),
    }),
    "crm_get_deal": (value = {}) => ({
      "deal": type_Deal(value.deal),
    }),
    "crm_get_pipeline": (value = {}) => ({
      "pipeline": type_Pipeline(value.pipeline),
    }),
    "crm_get_pipeline_stage": (value = {}) => ({
      "stage": type_PipelineStage(value.stage),
    }),
    "crm_import_clients": (value = {}) => ({
      "import": type_Import(value.import),
    }),
    "crm_import_deals": (value = {}) => ({
      "import": type_Import(value.import),
    }),
    "crm_import_leads": (value = {}) => ({
      "import": type_Import(value.import),
    }),
    "crm_import_prospects": (value = {}) => ({
      "import": type_Import(value.import),
    }),
    "crm_list_clients": (value = {}) => ({
      "clients": value.clients?.map(type_Client),
    }),
    "crm_list_deals": (value = {}) => ({
      "deals": value.deals?.map(type_Deal),
    }),
    "crm_list_pipeline_stages": (value = {}) => ({
      "stages": value.stages?.map(type_PipelineStage),
    }),
    "crm_list_pipelines": (value = {}) => ({
      "pipelines": value.pipelines?.map(type_Pipeline),
    }),
    "crm_move_deal_stage": (value = {}) => ({
      "deal": type_Deal(value.deal),
    }),
    "crm_update_client": (value = {}) => ({
      "client": type_Client(value.client),
    }),
    "crm_update_deal": (value = {}) => ({
      "deal": type_Deal(value.deal),
    }),
    "crm_update_pipeline": (value = {}) => ({
      "pipeline": type_Pipeline(value.pipeline),
    }),
    "crm_update_pipeline_stage": (value = {}) => ({
      "stage": type_PipelineStage(value.stage),
    }),
    "lead_factory_create_lead": (value = {}) => ({
      "lead": type_Lead(value.lead),
    }),
    "lead_factory_create_run": (value = {}) => ({
      "run": type_LeadRun(value.run),
    }),
    "lead_factory_get_lead": (value = {}) => ({
      "lead": type_Lead(value.lead),
    }),
    "lead_factory_get_run": (value = {}) => ({
      "run": type_LeadRun(value.run),
    }),
    "lead_factory_list_leads": (value = {}) => ({
      "leads": value.leads?.map(type_Lead),
    }),
    "lead_factory_list_runs": (value = {}) => ({
      "runs": value.runs?.map(type_LeadRun),
    }),
    "lead_factory_update_lead": (value = {}) => ({
      "lead": type_Lead(value.lead),
    }),
    "lead_factory_update_lead_stage": (value = {}) => ({
      "lead": type_Lead(value.lead),
    }),
    "lead_factory_update_run": (value = {}) => ({
      "run": type_LeadRun(value.run),
    }),
    "prospect_create": (value = {}) => ({
      "prospect": type_Prospect(value.prospect),
    }),
    "prospect_get": (value = {}) => ({
      "prospect": type_Prospect(value.prospect),
    }),
    "prospect_list": (value = {}) => ({
      "prospects": value.prospects?.map(type_Prospect),
    }),
    "prospect_stats": (value = {}) => ({
      "stats": type_ProspectStats(value.stats),
    }),
    "prospect_update": (value = {}) => ({
      "prospect": type_Prospect(value.prospect),
    }),
    "finance_create_invoice": (value = {}) => ({
      "invoice": type_Invoice(value.invoice),
    }),
    "finance_export_invoices": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "rows": scalar(value.rows),
      "warnings": Array.isArray(value.warnings) ? value.warnings.map(scalar) : scalar(value.warnings),
    }),
    "finance_get_invoice": (value = {}) => ({
      "invoice": type_Invoice(value.invoice),
    }),
    "finance_get_payment": (value = {}) => ({
      "payment": type_Payment(value.payment),
    }),
    "finance_import_invoices": (value = {}) => ({
      "import": type_Import(value.import),
    }),
    "finance_list_invoices": (value = {}) => ({
      "invoices": value.invoices?.map(type_Invoice),
    }),
    "finance_list_payments": (value = {}) => ({
      "payments": value.payments?.map(type_Payment),
    }),
    "finance_propose_invoice_send": (value = {}) => ({
      "invoice": type_Invoice(value.invoice),
      "mail": isRecord(value.mail) ? {
        "message_id": scalar(value.mail.message_id),
        "accepted": Array.isArray(value.mail.accepted) ? value.mail.accepted.map(scalar) : scalar(value.mail.accepted),
        "rejected": Array.isArray(value.mail.rejected) ? value.mail.rejected.map(scalar) : scalar(value.mail.rejected),
      } : scalar(value.mail),
    }),
    "finance_record_payment": (value = {}) => ({
      "invoice": type_Invoice(value.invoice),
      "payment": type_Payment(value.payment),
    }),
    "finance_update_invoice": (value = {}) => ({
      "invoice": type_Invoice(value.invoice),
    }),
    "finance_update_payment": (value = {}) => ({
      "payment": type_Payment(value.payment),
    }),
    "finance_void_payment": (value = {}) => ({
      "invoice": type_Invoice(value.invoice),
      "payment": type_Payment(value.payment),
    }),
    "import_get": (value = {}) => ({
      "import": type_Import(value.import),
    }),
    "import_list": (value = {}) => ({
      "imports": value.imports?.map(type_Import),
    }),
    "import_preview": (value = {}) => ({
      "error": scalar(value.error),
      "rows": scalar(value.rows),
      "records": scalar(value.records),
      "invalid": scalar(value.invalid),
      "fields": Array.isArray(value.fields) ? value.fields.map(type_ImportField) : scalar(value.fields),
      "columns": Array.isArray(value.columns) ? value.columns.map(type_ImportColumn) : scalar(value.columns),
      "warnings": Array.isArray(value.warnings) ? value.warnings.map(scalar) : scalar(value.warnings),
      "problems": type_ImportProblems(value.problems),
    }),
    "object_type_create": (value = {}) => ({
      "object_type": type_ObjectType(value.object_type),
    }),
    "object_type_get": (value = {}) => ({
      "object_type": type_ObjectType(value.object_type),
    }),
    "object_type_list": (value = {}) => ({
      "object_types": value.object_types?.map(type_ObjectType),
    }),
    "object_type_update": (value = {}) => ({
      "object_type": type_ObjectType(value.object_type),
    }),
    "record_create": (value = {}) => ({
      "record": type_BusinessRecord(value.record),
    }),
    "record_get": (value = {}) => ({
      "record": type_BusinessRecord(value.record),
    }),
    "record_update": (value = {}) => ({
      "record": type_BusinessRecord(value.record),
    }),
    "records_export": (value = {}) => ({
      "file": type_FileDownload(value.file),
      "rows": scalar(value.rows),
      "warnings": Array.isArray(value.warnings) ? value.warnings.map(scalar) : scalar(value.warnings),
    }),
    "records_import": (value = {}) => ({
      "import": type_Import(value.import),
    }),
    "records_list": (value = {}) => ({
      "records": value.records?.map(type_BusinessRecord),
    }),
    "artifact_create_view": (value = {}) => ({
      "view": type_CustomView(value.view),
    }),
    "artifact_get_view": (value = {}) => ({
      "view": type_CustomView(value.view),
    }),
    "artifact_list_view_versions": (value = {}) => ({
      "versions": value.versions?.map(type_CustomViewVersion),
    }),
    "artifact_list_views": (value = {}) => ({
      "views": value.views?.map(type_CustomView),
    }),
    "artifact_propose_view_publish": (value = {}) => ({
      "view": type_CustomView(value.view),
    }),
    "artifact_regenerate_view": (value = {}) => ({
      "view": type_CustomView(value.view),
      "changed": scalar(value.changed),
    }),
    "view_placement_set": (value = {}) => ({
      "view": type_CustomView(value.view),
    }),
    "admin_webhooks_list": (value = {}) => ({
      "webhooks": value.webhooks?.map(type_Webhook),
    }),
    "webhook_create": (value = {}) => ({
      "id": scalar(value.id),
      "secret": scalar(value.secret),
    }),
    "webhook_delete": (value = {}) => ({
      "id": scalar(value.id),
    }),
    "webhook_delivery_list": (value = {}) => ({
      "deliveries": value.deliveries?.map(type_WebhookDelivery),
    }),
    "webhook_disable": (value = {}) => ({
      "webhook": type_Webhook(value.webhook),
    }),
    "webhook_enable": (value = {}) => ({
      "webhook": type_Webhook(value.webhook),
    }),
    "webhook_get": (value = {}) => ({
      "webhook": type_Webhook(value.webhook),
    }),
    "webhook_redeliver": (value = {}) => ({
      "delivery": type_WebhookDelivery(value.delivery),
    }),
    "webhook_rotate_secret": (value = {}) => ({
      "id": scalar(value.id),
      "secret": scalar(value.secret),
    }),
    "webhook_send_test": (value = {}) => ({
      "delivery": type_WebhookDelivery(value.delivery),
    }),
    "webhook_update": (value = {}) => ({
      "webhook": type_Webhook(value.webhook),
    }),
    "business_pulse": (value = {}) => ({
      "pulse": type_Pulse(value.pulse),
    }),
    "calendar_event_create": (value = {}) => ({
      "event": type_CalendarEvent(value.event),
    }),
    "calendar_event_get": (value = {}) => ({
      "event": type_CalendarEvent(value.event),
    }),
    "calendar_event_list": (value = {}) => ({
      "events": value.events?.map(type_CalendarEvent),
    }),
    "calendar_event_update": (value = {}) => ({
      "event": type_CalendarEvent(value.event),
    }),
    "receipt_list": (value = {}) => ({
      "receipts": value.receipts?.map(type_StoredReceipt),
    }),
    "result_read": (value = {}) => ({
      "untrusted": scalar(value.untrusted),
      "notice": scalar(value.notice),
      "text": scalar(value.text),
      "next_offset": scalar(value.next_offset),
    }),
    "whoami": (value = {}) => ({
      "workspace": type_WorkspaceSummary(value.workspace),
      "member": isRecord(value.member) ? {
        "id": scalar(value.member.id),
        "email": scalar(value.member.email),
        "role": scalar(value.member.role),
        "seat": scalar(value.member.seat),
        "modules": Array.isArray(value.member.modules) ? value.member.modules.map(scalar) : scalar(value.member.modules),
      } : scalar(value.member),
      "key": isRecord(value.key) ? {
        "id": scalar(value.key.id),
        "scopes": Array.isArray(value.key.scopes) ? value.key.scopes.map(scalar) : scalar(value.key.scopes),
      } : scalar(value.key),
    }),
    "work_item_create": (value = {}) => ({
      "work_item": type_WorkItem(value.work_item),
    }),
    "work_item_get": (value = {}) => ({
      "work_item": type_WorkItem(value.work_item),
    }),
    "work_item_list": (value = {}) => ({
      "work_items": value.work_items?.map(type_WorkItem),
    }),
    "work_item_update": (value = {}) => ({
      "work_item": type_WorkItem(value.work_item),
    }),
    "workspace_create": (value = {}) => ({
      "org": scalar(value.org),
      "name": scalar(value.name),
      "plan": scalar(value.plan),
    }),
    "workspace_key_create": (value = {}) => ({
      "id": scalar(value.id),
      "token": scalar(value.token),
    }),
    "workspace_key_list": (value = {}) => ({
      "keys": value.keys?.map(type_ApiKey),
    }),
    "workspace_key_revoke": (value = {}) => ({
      "id": scalar(value.id),
      "revoked_at": scalar(value.revoked_at),
    }),
    "workspace_list_members": (value = {}) => ({
      "members": value.members?.map(type_WorkspaceMember),
    }),
    "workspace_member_invite": (value = {}) => ({
      "member": type_Member(value.member),
      "url": scalar(value.url),
      "expires_at": scalar(value.expires_at),
    }),
    "workspace_member_list": (value = {}) => ({
      "members": value.members?.map(type_Member),
      "invitations": deferred(value.invitations, (value) => Array.isArray(value) ? value.map((value) => isRecord(value) ? {
        "member_id": scalar(value.member_id),
        "expires_at": scalar(value.expires_at),
        "accepted_at": scalar(value.accepted_at),
      } : scalar(value)) : scalar(value)),
    }),
    "workspace_member_set": (value = {}) => ({
      "member": type_Member(value.member),
    }),
    "workspace_set": (value = {}) => ({
      "org": scalar(value.org),
      "name": scalar(value.name),
      "plan": scalar(value.plan),
    }),
  },
  "events": {
    "invoice.paid": (value = {}) => ({
      "id": scalar(value.id),
      "invoice_number": scalar(value.invoice_number),
      "status": scalar(value.status),
      "currency": scalar(value.currency),
      "total_cents": scalar(value.total_cents),
      "paid_cents": scalar(value.paid_cents),
    }),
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
    "run.completed": (value = {}) => ({
      "run_id": scalar(value.run_id),
      "session_id": scalar(value.session_id),
      "status": scalar(value.status),
    }),
  },
};
