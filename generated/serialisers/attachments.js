// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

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

function type_PdfFormControl(value) {
  return isRecord(value) ? {
    "name": scalar(value.name),
    "label": scalar(value.label),
    "type": scalar(value.type),
    "value": type_PdfFieldValue(value.value),
    "options": Array.isArray(value.options) ? value.options.map(scalar) : scalar(value.options),
    "page": scalar(value.page),
    "is_fillable": scalar(value.is_fillable),
    "read_only": scalar(value.read_only),
    "is_required": scalar(value.is_required),
    "is_multiline": scalar(value.is_multiline),
    "takes_any_text": scalar(value.takes_any_text),
    "max_length": scalar(value.max_length),
  } : scalar(value);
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

export const outputs = {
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
    "stale_fields": Array.isArray(value.stale_fields) ? value.stale_fields.map(scalar) : scalar(value.stale_fields),
  }),
  "attachment_pdf_form_get": (value = {}) => ({
    "fields": Array.isArray(value.fields) ? value.fields.map(type_PdfFormControl) : scalar(value.fields),
  }),
  "attachment_pdf_form_save": (value = {}) => ({
    "file": type_FileDownload(value.file),
    "fields_filled": scalar(value.fields_filled),
    "flattened": scalar(value.flattened),
    "stale_fields": Array.isArray(value.stale_fields) ? value.stale_fields.map(scalar) : scalar(value.stale_fields),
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
};

export const events = {};
