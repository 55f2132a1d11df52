// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

function type_Client(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "status": scalar(value.status),
    "details": value.details,
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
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
    "external_id": scalar(value.external_id),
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_Pipeline(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "type": scalar(value.type),
    "status": scalar(value.status),
    "is_default": scalar(value.is_default),
    "external_id": scalar(value.external_id),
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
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
    "external_id": scalar(value.external_id),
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

export const outputs = {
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
  "crm_delete_client": (value = {}) => ({
    "client": type_Client(value.client),
  }),
  "crm_delete_deal": (value = {}) => ({
    "deal": type_Deal(value.deal),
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
  "crm_summarize_clients": (value = {}) => ({
    "groups": value.groups?.map((value) => isRecord(value) ? {
      "status": scalar(value.status),
      "count": scalar(value.count),
    } : scalar(value)),
  }),
  "crm_summarize_deals": (value = {}) => ({
    "groups": value.groups?.map((value) => isRecord(value) ? {
      "status": scalar(value.status),
      "pipelineId": scalar(value.pipelineId),
      "stageId": scalar(value.stageId),
      "clientId": scalar(value.clientId),
      "close_date_month": scalar(value.close_date_month),
      "currency": scalar(value.currency),
      "count": scalar(value.count),
      "value_cents": scalar(value.value_cents),
    } : scalar(value)),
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
  "crm_upsert_clients": (value = {}) => ({
    "created": scalar(value.created),
    "updated": scalar(value.updated),
    "unchanged": scalar(value.unchanged),
    "clients": Array.isArray(value.clients) ? value.clients.map((value) => isRecord(value) ? {
      "id": scalar(value.id),
      "external_id": scalar(value.external_id),
      "outcome": scalar(value.outcome),
    } : scalar(value)) : scalar(value.clients),
  }),
  "crm_upsert_deals": (value = {}) => ({
    "created": scalar(value.created),
    "updated": scalar(value.updated),
    "unchanged": scalar(value.unchanged),
    "deals": Array.isArray(value.deals) ? value.deals.map((value) => isRecord(value) ? {
      "id": scalar(value.id),
      "external_id": scalar(value.external_id),
      "outcome": scalar(value.outcome),
    } : scalar(value)) : scalar(value.deals),
  }),
  "lead_factory_create_lead": (value = {}) => ({
    "lead": type_Lead(value.lead),
  }),
  "lead_factory_create_run": (value = {}) => ({
    "run": type_LeadRun(value.run),
  }),
  "lead_factory_delete_lead": (value = {}) => ({
    "lead": type_Lead(value.lead),
  }),
  "lead_factory_delete_run": (value = {}) => ({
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
  "lead_factory_summarize_leads": (value = {}) => ({
    "groups": value.groups?.map((value) => isRecord(value) ? {
      "stage_id": scalar(value.stage_id),
      "pipeline_id": scalar(value.pipeline_id),
      "run_id": scalar(value.run_id),
      "count": scalar(value.count),
    } : scalar(value)),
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
  "lead_factory_upsert_leads": (value = {}) => ({
    "created": scalar(value.created),
    "updated": scalar(value.updated),
    "unchanged": scalar(value.unchanged),
    "leads": Array.isArray(value.leads) ? value.leads.map((value) => isRecord(value) ? {
      "id": scalar(value.id),
      "external_id": scalar(value.external_id),
      "outcome": scalar(value.outcome),
    } : scalar(value)) : scalar(value.leads),
  }),
  "prospect_create": (value = {}) => ({
    "prospect": type_Prospect(value.prospect),
  }),
  "prospect_delete": (value = {}) => ({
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
  "prospect_upsert": (value = {}) => ({
    "created": scalar(value.created),
    "updated": scalar(value.updated),
    "unchanged": scalar(value.unchanged),
    "prospects": Array.isArray(value.prospects) ? value.prospects.map((value) => isRecord(value) ? {
      "id": scalar(value.id),
      "external_id": scalar(value.external_id),
      "outcome": scalar(value.outcome),
    } : scalar(value)) : scalar(value.prospects),
  }),
};

export const events = {
  "client.created": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "status": scalar(value.status),
    "details": value.details,
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "client.updated": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "status": scalar(value.status),
    "details": value.details,
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "client.deleted": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "status": scalar(value.status),
    "details": value.details,
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "deal.created": (value = {}) => ({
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "deal.updated": (value = {}) => ({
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "deal.deleted": (value = {}) => ({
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "lead.created": (value = {}) => ({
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "lead.updated": (value = {}) => ({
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "lead.deleted": (value = {}) => ({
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
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "lead_run.created": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "source": scalar(value.source),
    "status": scalar(value.status),
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "lead_run.updated": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "source": scalar(value.source),
    "status": scalar(value.status),
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "lead_run.deleted": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "source": scalar(value.source),
    "status": scalar(value.status),
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "pipeline.created": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "type": scalar(value.type),
    "status": scalar(value.status),
    "is_default": scalar(value.is_default),
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "pipeline.updated": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "type": scalar(value.type),
    "status": scalar(value.status),
    "is_default": scalar(value.is_default),
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "pipeline_stage.created": (value = {}) => ({
    "id": scalar(value.id),
    "pipelineId": scalar(value.pipelineId),
    "name": scalar(value.name),
    "position": scalar(value.position),
    "type": scalar(value.type),
    "win_probability": scalar(value.win_probability),
    "is_terminal": scalar(value.is_terminal),
    "status": scalar(value.status),
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "pipeline_stage.updated": (value = {}) => ({
    "id": scalar(value.id),
    "pipelineId": scalar(value.pipelineId),
    "name": scalar(value.name),
    "position": scalar(value.position),
    "type": scalar(value.type),
    "win_probability": scalar(value.win_probability),
    "is_terminal": scalar(value.is_terminal),
    "status": scalar(value.status),
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "prospect.created": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "email": scalar(value.email),
    "status": scalar(value.status),
    "source": scalar(value.source),
    "booked": scalar(value.booked),
    "follow_up": scalar(value.follow_up),
    "details": value.details,
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "prospect.updated": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "email": scalar(value.email),
    "status": scalar(value.status),
    "source": scalar(value.source),
    "booked": scalar(value.booked),
    "follow_up": scalar(value.follow_up),
    "details": value.details,
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
  "prospect.deleted": (value = {}) => ({
    "id": scalar(value.id),
    "name": scalar(value.name),
    "email": scalar(value.email),
    "status": scalar(value.status),
    "source": scalar(value.source),
    "booked": scalar(value.booked),
    "follow_up": scalar(value.follow_up),
    "details": value.details,
    "external_id": scalar(value.external_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  }),
};
