// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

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
    "approval": isRecord(value.approval) ? {
      "id": scalar(value.approval.id),
      "url": scalar(value.approval.url),
    } : scalar(value.approval),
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
    "changes": type_ImportChanges(value.changes),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_ImportChange(value) {
  return isRecord(value) ? {
    "line": scalar(value.line),
    "id": scalar(value.id),
    "name": scalar(value.name),
    "fields": Array.isArray(value.fields) ? value.fields.map((value) => isRecord(value) ? {
      "field": scalar(value.field),
      "before": scalar(value.before),
      "after": scalar(value.after),
    } : scalar(value)) : scalar(value.fields),
  } : scalar(value);
}

function type_ImportChanges(value) {
  return Array.isArray(value) ? value.map(type_ImportChange) : scalar(value);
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

function type_ImportLayout(value) {
  return isRecord(value) ? {
    "columns": Array.isArray(value.columns) ? value.columns.map((value) => isRecord(value) ? {
      "name": scalar(value.name),
      "key": scalar(value.key),
      "fields": Array.isArray(value.fields) ? value.fields.map(scalar) : scalar(value.fields),
      "is_mapped": scalar(value.is_mapped),
      "detail": scalar(value.detail),
      "examples": Array.isArray(value.examples) ? value.examples.map(scalar) : scalar(value.examples),
    } : scalar(value)) : scalar(value.columns),
    "sheet": scalar(value.sheet),
    "sheets": Array.isArray(value.sheets) ? value.sheets.map(scalar) : scalar(value.sheets),
    "date_orders": Array.isArray(value.date_orders) ? value.date_orders.map(scalar) : scalar(value.date_orders),
    "decimal_marks": Array.isArray(value.decimal_marks) ? value.decimal_marks.map(scalar) : scalar(value.decimal_marks),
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
    "overwrite": scalar(value.overwrite),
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

function type_ImportSample(value) {
  return Array.isArray(value) ? value.map((value) => isRecord(value) ? {
    "line": scalar(value.line),
    "outcome": scalar(value.outcome),
    "fields": Array.isArray(value.fields) ? value.fields.map((value) => isRecord(value) ? {
      "field": scalar(value.field),
      "value": scalar(value.value),
    } : scalar(value)) : scalar(value.fields),
  } : scalar(value)) : scalar(value);
}

export const outputs = {
  "import_get": (value = {}) => ({
    "import": type_Import(value.import),
  }),
  "import_list": (value = {}) => ({
    "imports": value.imports?.map(type_Import),
  }),
  "import_list_kinds": (value = {}) => ({
    "kinds": value.kinds?.map((value) => isRecord(value) ? {
      "kind": scalar(value.kind),
      "resource": scalar(value.resource),
      "import": scalar(value.import),
      "export": scalar(value.export),
      "takes_currency": scalar(value.takes_currency),
    } : scalar(value)),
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
    "compared": isRecord(value.compared) ? {
      "created": scalar(value.compared.created),
      "updated": scalar(value.compared.updated),
      "unchanged": scalar(value.compared.unchanged),
    } : scalar(value.compared),
    "changes": type_ImportChanges(value.changes),
    "layout": type_ImportLayout(value.layout),
    "sample": type_ImportSample(value.sample),
  }),
};

export const events = {};
