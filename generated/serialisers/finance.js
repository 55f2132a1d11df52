// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

export const outputs = {
  "finance_create_invoice": (value = {}) => ({
    "invoice": type_Invoice(value.invoice),
  }),
  "finance_export_invoices": (value = {}) => ({
    "file": type_FileDownload(value.file),
    "rows": scalar(value.rows),
    "warnings": Array.isArray(value.warnings) ? value.warnings.map(scalar) : scalar(value.warnings),
  }),
  "finance_export_payments": (value = {}) => ({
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
    "payment": type_Payment(value.payment),
    "invoice": type_Invoice(value.invoice),
  }),
  "finance_summarize_invoices": (value = {}) => ({
    "groups": value.groups?.map((value) => isRecord(value) ? {
      "status": scalar(value.status),
      "clientId": scalar(value.clientId),
      "issue_date_month": scalar(value.issue_date_month),
      "due_date_month": scalar(value.due_date_month),
      "currency": scalar(value.currency),
      "count": scalar(value.count),
      "total_cents": scalar(value.total_cents),
      "paid_cents": scalar(value.paid_cents),
      "outstanding_cents": scalar(value.outstanding_cents),
    } : scalar(value)),
  }),
  "finance_summarize_payments": (value = {}) => ({
    "groups": value.groups?.map((value) => isRecord(value) ? {
      "payment_date_month": scalar(value.payment_date_month),
      "invoice_id": scalar(value.invoice_id),
      "status": scalar(value.status),
      "currency": scalar(value.currency),
      "count": scalar(value.count),
      "amount_cents": scalar(value.amount_cents),
    } : scalar(value)),
  }),
  "finance_update_invoice": (value = {}) => ({
    "invoice": type_Invoice(value.invoice),
  }),
  "finance_update_payment": (value = {}) => ({
    "payment": type_Payment(value.payment),
  }),
  "finance_upsert_invoices": (value = {}) => ({
    "created": scalar(value.created),
    "updated": scalar(value.updated),
    "unchanged": scalar(value.unchanged),
    "invoices": Array.isArray(value.invoices) ? value.invoices.map((value) => isRecord(value) ? {
      "id": scalar(value.id),
      "external_id": scalar(value.external_id),
      "outcome": scalar(value.outcome),
    } : scalar(value)) : scalar(value.invoices),
  }),
  "finance_upsert_payments": (value = {}) => ({
    "created": scalar(value.created),
    "updated": scalar(value.updated),
    "unchanged": scalar(value.unchanged),
    "payments": Array.isArray(value.payments) ? value.payments.map((value) => isRecord(value) ? {
      "id": scalar(value.id),
      "external_id": scalar(value.external_id),
      "outcome": scalar(value.outcome),
    } : scalar(value)) : scalar(value.payments),
  }),
  "finance_void_payment": (value = {}) => ({
    "invoice": type_Invoice(value.invoice),
    "payment": type_Payment(value.payment),
  }),
};

export const events = {
  "invoice.paid": (value = {}) => ({
    "id": scalar(value.id),
    "invoice_number": scalar(value.invoice_number),
    "status": scalar(value.status),
    "currency": scalar(value.currency),
    "total_cents": scalar(value.total_cents),
    "paid_cents": scalar(value.paid_cents),
  }),
  "invoice.created": (value = {}) => ({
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "invoice.updated": (value = {}) => ({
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "payment.created": (value = {}) => ({
    "id": scalar(value.id),
    "invoice_id": scalar(value.invoice_id),
    "amount_cents": scalar(value.amount_cents),
    "currency": scalar(value.currency),
    "status": scalar(value.status),
    "payment_date": scalar(value.payment_date),
    "reference": scalar(value.reference),
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "payment.updated": (value = {}) => ({
    "id": scalar(value.id),
    "invoice_id": scalar(value.invoice_id),
    "amount_cents": scalar(value.amount_cents),
    "currency": scalar(value.currency),
    "status": scalar(value.status),
    "payment_date": scalar(value.payment_date),
    "reference": scalar(value.reference),
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
};
