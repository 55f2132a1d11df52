// Generated from the catalog by `svc generate`. Do not edit.
import { defineProject, type HandlerFiles } from "svc/internal";
import * as tool_agent_session_events_list from "../handlers/agent/agent_session_events_list.ts";
import * as tool_agent_session_turn_start from "../handlers/agent/agent_session_turn_start.ts";
import * as tool_run_cancel from "../handlers/agent/run_cancel.ts";
import * as tool_run_get from "../handlers/agent/run_get.ts";
import * as tool_run_guide from "../handlers/agent/run_guide.ts";
import * as tool_run_history from "../handlers/agent/run_history.ts";
import * as tool_run_list from "../handlers/agent/run_list.ts";
import * as tool_run_propose_envelope from "../handlers/agent/run_propose_envelope.ts";
import * as tool_run_start from "../handlers/agent/run_start.ts";
import * as tool_run_status from "../handlers/agent/run_status.ts";
import * as tool_tool_search from "../handlers/agent/tool_search.ts";
import * as tool_approval_decide from "../handlers/approvals/approval_decide.ts";
import * as tool_approval_dismiss from "../handlers/approvals/approval_dismiss.ts";
import * as tool_approval_get from "../handlers/approvals/approval_get.ts";
import * as tool_approval_list from "../handlers/approvals/approval_list.ts";
import * as tool_approval_withdraw from "../handlers/approvals/approval_withdraw.ts";
import * as tool_artifact_access_get from "../handlers/artifacts/artifact_access_get.ts";
import * as tool_artifact_apply_operation from "../handlers/artifacts/artifact_apply_operation.ts";
import * as tool_artifact_archive from "../handlers/artifacts/artifact_archive.ts";
import * as tool_artifact_create from "../handlers/artifacts/artifact_create.ts";
import * as tool_artifact_download from "../handlers/artifacts/artifact_download.ts";
import * as tool_artifact_export from "../handlers/artifacts/artifact_export.ts";
import * as tool_artifact_get from "../handlers/artifacts/artifact_get.ts";
import * as tool_artifact_left_behind_list from "../handlers/artifacts/artifact_left_behind_list.ts";
import * as tool_artifact_list from "../handlers/artifacts/artifact_list.ts";
import * as tool_artifact_metadata_update from "../handlers/artifacts/artifact_metadata_update.ts";
import * as tool_artifact_move from "../handlers/artifacts/artifact_move.ts";
import * as tool_artifact_refresh from "../handlers/artifacts/artifact_refresh.ts";
import * as tool_artifact_relation_add from "../handlers/artifacts/artifact_relation_add.ts";
import * as tool_artifact_relation_list from "../handlers/artifacts/artifact_relation_list.ts";
import * as tool_artifact_relation_revoke from "../handlers/artifacts/artifact_relation_revoke.ts";
import * as tool_artifact_restore from "../handlers/artifacts/artifact_restore.ts";
import * as tool_artifact_revision_get from "../handlers/artifacts/artifact_revision_get.ts";
import * as tool_artifact_revision_list from "../handlers/artifacts/artifact_revision_list.ts";
import * as tool_artifact_search from "../handlers/artifacts/artifact_search.ts";
import * as tool_artifact_share from "../handlers/artifacts/artifact_share.ts";
import * as tool_artifact_take_over from "../handlers/artifacts/artifact_take_over.ts";
import * as tool_artifact_transcript_attach from "../handlers/artifacts/artifact_transcript_attach.ts";
import * as tool_artifact_upload_finalize from "../handlers/artifacts/artifact_upload_finalize.ts";
import * as tool_artifact_upload_presign from "../handlers/artifacts/artifact_upload_presign.ts";
import * as tool_artifact_upload_status from "../handlers/artifacts/artifact_upload_status.ts";
import * as tool_contract_propose_sign from "../handlers/artifacts/contract_propose_sign.ts";
import * as tool_attachment_docx_replace from "../handlers/attachments/attachment_docx_replace.ts";
import * as tool_attachment_inspect from "../handlers/attachments/attachment_inspect.ts";
import * as tool_attachment_pdf_form_fill from "../handlers/attachments/attachment_pdf_form_fill.ts";
import * as tool_attachment_pdf_overlay from "../handlers/attachments/attachment_pdf_overlay.ts";
import * as tool_attachment_pdf_redact from "../handlers/attachments/attachment_pdf_redact.ts";
import * as tool_attachment_pptx_replace from "../handlers/attachments/attachment_pptx_replace.ts";
import * as tool_attachment_xlsx_replace from "../handlers/attachments/attachment_xlsx_replace.ts";
import * as tool_brief_get from "../handlers/brief/brief_get.ts";
import * as tool_brief_list_versions from "../handlers/brief/brief_list_versions.ts";
import * as tool_brief_propose_edit from "../handlers/brief/brief_propose_edit.ts";
import * as tool_brief_save from "../handlers/brief/brief_save.ts";
import * as tool_mcp_server_create from "../handlers/connectors/mcp_server_create.ts";
import * as tool_mcp_server_delete from "../handlers/connectors/mcp_server_delete.ts";
import * as tool_mcp_server_get from "../handlers/connectors/mcp_server_get.ts";
import * as tool_mcp_server_list from "../handlers/connectors/mcp_server_list.ts";
import * as tool_mcp_server_mark_tools from "../handlers/connectors/mcp_server_mark_tools.ts";
import * as tool_mcp_server_refresh from "../handlers/connectors/mcp_server_refresh.ts";
import * as tool_mcp_server_update from "../handlers/connectors/mcp_server_update.ts";
import * as tool_mcp_tool_call from "../handlers/connectors/mcp_tool_call.ts";
import * as tool_mcp_tool_list from "../handlers/connectors/mcp_tool_list.ts";
import * as tool_crm_create_client from "../handlers/crm/crm_create_client.ts";
import * as tool_crm_create_deal from "../handlers/crm/crm_create_deal.ts";
import * as tool_crm_create_pipeline from "../handlers/crm/crm_create_pipeline.ts";
import * as tool_crm_create_pipeline_stage from "../handlers/crm/crm_create_pipeline_stage.ts";
import * as tool_crm_export_clients from "../handlers/crm/crm_export_clients.ts";
import * as tool_crm_export_deals from "../handlers/crm/crm_export_deals.ts";
import * as tool_crm_export_leads from "../handlers/crm/crm_export_leads.ts";
import * as tool_crm_export_prospects from "../handlers/crm/crm_export_prospects.ts";
import * as tool_crm_get_client from "../handlers/crm/crm_get_client.ts";
import * as tool_crm_get_deal from "../handlers/crm/crm_get_deal.ts";
import * as tool_crm_get_pipeline from "../handlers/crm/crm_get_pipeline.ts";
import * as tool_crm_get_pipeline_stage from "../handlers/crm/crm_get_pipeline_stage.ts";
import * as tool_crm_import_clients from "../handlers/crm/crm_import_clients.ts";
import * as tool_crm_import_deals from "../handlers/crm/crm_import_deals.ts";
import * as tool_crm_import_leads from "../handlers/crm/crm_import_leads.ts";
import * as tool_crm_import_prospects from "../handlers/crm/crm_import_prospects.ts";
import * as tool_crm_list_clients from "../handlers/crm/crm_list_clients.ts";
import * as tool_crm_list_deals from "../handlers/crm/crm_list_deals.ts";
import * as tool_crm_list_pipeline_stages from "../handlers/crm/crm_list_pipeline_stages.ts";
import * as tool_crm_list_pipelines from "../handlers/crm/crm_list_pipelines.ts";
import * as tool_crm_move_deal_stage from "../handlers/crm/crm_move_deal_stage.ts";
import * as tool_crm_update_client from "../handlers/crm/crm_update_client.ts";
import * as tool_crm_update_deal from "../handlers/crm/crm_update_deal.ts";
import * as tool_crm_update_pipeline from "../handlers/crm/crm_update_pipeline.ts";
import * as tool_crm_update_pipeline_stage from "../handlers/crm/crm_update_pipeline_stage.ts";
import * as tool_lead_factory_create_lead from "../handlers/crm/lead_factory_create_lead.ts";
import * as tool_lead_factory_create_run from "../handlers/crm/lead_factory_create_run.ts";
import * as tool_lead_factory_get_lead from "../handlers/crm/lead_factory_get_lead.ts";
import * as tool_lead_factory_get_run from "../handlers/crm/lead_factory_get_run.ts";
import * as tool_lead_factory_list_leads from "../handlers/crm/lead_factory_list_leads.ts";
import * as tool_lead_factory_list_runs from "../handlers/crm/lead_factory_list_runs.ts";
import * as tool_lead_factory_update_lead from "../handlers/crm/lead_factory_update_lead.ts";
import * as tool_lead_factory_update_lead_stage from "../handlers/crm/lead_factory_update_lead_stage.ts";
import * as tool_lead_factory_update_run from "../handlers/crm/lead_factory_update_run.ts";
import * as tool_prospect_create from "../handlers/crm/prospect_create.ts";
import * as tool_prospect_get from "../handlers/crm/prospect_get.ts";
import * as tool_prospect_list from "../handlers/crm/prospect_list.ts";
import * as tool_prospect_stats from "../handlers/crm/prospect_stats.ts";
import * as tool_prospect_update from "../handlers/crm/prospect_update.ts";
import * as tool_finance_create_invoice from "../handlers/finance/finance_create_invoice.ts";
import * as tool_finance_export_invoices from "../handlers/finance/finance_export_invoices.ts";
import * as tool_finance_get_invoice from "../handlers/finance/finance_get_invoice.ts";
import * as tool_finance_get_payment from "../handlers/finance/finance_get_payment.ts";
import * as tool_finance_import_invoices from "../handlers/finance/finance_import_invoices.ts";
import * as tool_finance_list_invoices from "../handlers/finance/finance_list_invoices.ts";
import * as tool_finance_list_payments from "../handlers/finance/finance_list_payments.ts";
import * as tool_finance_propose_invoice_send from "../handlers/finance/finance_propose_invoice_send.ts";
import * as tool_finance_record_payment from "../handlers/finance/finance_record_payment.ts";
import * as tool_finance_update_invoice from "../handlers/finance/finance_update_invoice.ts";
import * as tool_finance_update_payment from "../handlers/finance/finance_update_payment.ts";
import * as tool_finance_void_payment from "../handlers/finance/finance_void_payment.ts";
import * as tool_import_get from "../handlers/imports/import_get.ts";
import * as tool_import_list from "../handlers/imports/import_list.ts";
import * as tool_import_preview from "../handlers/imports/import_preview.ts";
import * as tool_object_type_create from "../handlers/records/object_type_create.ts";
import * as tool_object_type_get from "../handlers/records/object_type_get.ts";
import * as tool_object_type_list from "../handlers/records/object_type_list.ts";
import * as tool_object_type_update from "../handlers/records/object_type_update.ts";
import * as tool_record_create from "../handlers/records/record_create.ts";
import * as tool_record_get from "../handlers/records/record_get.ts";
import * as tool_record_update from "../handlers/records/record_update.ts";
import * as tool_records_export from "../handlers/records/records_export.ts";
import * as tool_records_import from "../handlers/records/records_import.ts";
import * as tool_records_list from "../handlers/records/records_list.ts";
import * as tool_artifact_create_view from "../handlers/views/artifact_create_view.ts";
import * as tool_artifact_get_view from "../handlers/views/artifact_get_view.ts";
import * as tool_artifact_list_view_versions from "../handlers/views/artifact_list_view_versions.ts";
import * as tool_artifact_list_views from "../handlers/views/artifact_list_views.ts";
import * as tool_artifact_propose_view_publish from "../handlers/views/artifact_propose_view_publish.ts";
import * as tool_artifact_regenerate_view from "../handlers/views/artifact_regenerate_view.ts";
import * as tool_view_placement_set from "../handlers/views/view_placement_set.ts";
import * as tool_admin_webhooks_list from "../handlers/webhooks/admin_webhooks_list.ts";
import * as tool_webhook_create from "../handlers/webhooks/webhook_create.ts";
import * as tool_webhook_delete from "../handlers/webhooks/webhook_delete.ts";
import * as tool_webhook_delivery_list from "../handlers/webhooks/webhook_delivery_list.ts";
import * as tool_webhook_disable from "../handlers/webhooks/webhook_disable.ts";
import * as tool_webhook_enable from "../handlers/webhooks/webhook_enable.ts";
import * as tool_webhook_get from "../handlers/webhooks/webhook_get.ts";
import * as tool_webhook_redeliver from "../handlers/webhooks/webhook_redeliver.ts";
import * as tool_webhook_rotate_secret from "../handlers/webhooks/webhook_rotate_secret.ts";
import * as tool_webhook_send_test from "../handlers/webhooks/webhook_send_test.ts";
import * as tool_webhook_update from "../handlers/webhooks/webhook_update.ts";
import * as tool_business_pulse from "../handlers/workspace/business_pulse.ts";
import * as tool_calendar_event_create from "../handlers/workspace/calendar_event_create.ts";
import * as tool_calendar_event_get from "../handlers/workspace/calendar_event_get.ts";
import * as tool_calendar_event_list from "../handlers/workspace/calendar_event_list.ts";
import * as tool_calendar_event_update from "../handlers/workspace/calendar_event_update.ts";
import * as tool_receipt_list from "../handlers/workspace/receipt_list.ts";
import * as tool_result_read from "../handlers/workspace/result_read.ts";
import * as tool_whoami from "../handlers/workspace/whoami.ts";
import * as tool_work_item_create from "../handlers/workspace/work_item_create.ts";
import * as tool_work_item_get from "../handlers/workspace/work_item_get.ts";
import * as tool_work_item_list from "../handlers/workspace/work_item_list.ts";
import * as tool_work_item_update from "../handlers/workspace/work_item_update.ts";
import * as tool_workspace_create from "../handlers/workspace/workspace_create.ts";
import * as tool_workspace_key_create from "../handlers/workspace/workspace_key_create.ts";
import * as tool_workspace_key_list from "../handlers/workspace/workspace_key_list.ts";
import * as tool_workspace_key_revoke from "../handlers/workspace/workspace_key_revoke.ts";
import * as tool_workspace_list_members from "../handlers/workspace/workspace_list_members.ts";
import * as tool_workspace_member_invite from "../handlers/workspace/workspace_member_invite.ts";
import * as tool_workspace_member_list from "../handlers/workspace/workspace_member_list.ts";
import * as tool_workspace_member_set from "../handlers/workspace/workspace_member_set.ts";
import * as tool_workspace_set from "../handlers/workspace/workspace_set.ts";
import * as validators_agent from "./validators/agent.js";
import * as validators_approvals from "./validators/approvals.js";
import * as validators_artifacts from "./validators/artifacts.js";
import * as validators_attachments from "./validators/attachments.js";
import * as validators_brief from "./validators/brief.js";
import * as validators_connectors from "./validators/connectors.js";
import * as validators_crm from "./validators/crm.js";
import * as validators_finance from "./validators/finance.js";
import * as validators_imports from "./validators/imports.js";
import * as validators_records from "./validators/records.js";
import * as validators_views from "./validators/views.js";
import * as validators_webhooks from "./validators/webhooks.js";
import * as validators_workspace from "./validators/workspace.js";
import * as contribution_0 from "../handlers/agent/jobs/index.ts";
import * as contribution_1 from "../handlers/artifacts/jobs/index.ts";
import * as contribution_2 from "../handlers/connectors/jobs/index.ts";
import * as contribution_3 from "../handlers/finance/jobs/index.ts";
import * as contribution_4 from "../handlers/webhooks/jobs/index.ts";
import * as contribution_5 from "../handlers/artifacts/extends/agent.ts";
import * as contribution_6 from "../handlers/brief/extends/agent.ts";
import * as contribution_7 from "../handlers/agent/extends/artifacts.ts";
import * as contribution_8 from "../handlers/workspace/extends/crm.ts";
import * as contribution_9 from "../handlers/crm/extends/imports.ts";
import * as contribution_10 from "../handlers/finance/extends/imports.ts";
import * as contribution_11 from "../handlers/records/extends/imports.ts";
import * as contribution_12 from "../handlers/agent/extends/views.ts";
import * as contribution_13 from "../handlers/crm/extends/views.ts";
import * as contribution_14 from "../handlers/finance/extends/views.ts";
import * as contribution_15 from "../handlers/agent/extends/workspace.ts";
import * as contribution_16 from "../handlers/approvals/extends/workspace.ts";
import * as contribution_17 from "../handlers/crm/extends/workspace.ts";
import * as contribution_18 from "../handlers/finance/extends/workspace.ts";
import { serialisers } from "./serialisers.js";
import type { Signatures } from "./signatures.ts";

const handlers: HandlerFiles<Signatures> = {
  agent_session_events_list: tool_agent_session_events_list,
  agent_session_turn_start: tool_agent_session_turn_start,
  run_cancel: tool_run_cancel,
  run_get: tool_run_get,
  run_guide: tool_run_guide,
  run_history: tool_run_history,
  run_list: tool_run_list,
  run_propose_envelope: tool_run_propose_envelope,
  run_start: tool_run_start,
  run_status: tool_run_status,
  tool_search: tool_tool_search,
  approval_decide: tool_approval_decide,
  approval_dismiss: tool_approval_dismiss,
  approval_get: tool_approval_get,
  approval_list: tool_approval_list,
  approval_withdraw: tool_approval_withdraw,
  artifact_access_get: tool_artifact_access_get,
  artifact_apply_operation: tool_artifact_apply_operation,
  artifact_archive: tool_artifact_archive,
  artifact_create: tool_artifact_create,
  artifact_download: tool_artifact_download,
  artifact_export: tool_artifact_export,
  artifact_get: tool_artifact_get,
  artifact_left_behind_list: tool_artifact_left_behind_list,
  artifact_list: tool_artifact_list,
  artifact_metadata_update: tool_artifact_metadata_update,
  artifact_move: tool_artifact_move,
  artifact_refresh: tool_artifact_refresh,
  artifact_relation_add: tool_artifact_relation_add,
  artifact_relation_list: tool_artifact_relation_list,
  artifact_relation_revoke: tool_artifact_relation_revoke,
  artifact_restore: tool_artifact_restore,
  artifact_revision_get: tool_artifact_revision_get,
  artifact_revision_list: tool_artifact_revision_list,
  artifact_search: tool_artifact_search,
  artifact_share: tool_artifact_share,
  artifact_take_over: tool_artifact_take_over,
  artifact_transcript_attach: tool_artifact_transcript_attach,
  artifact_upload_finalize: tool_artifact_upload_finalize,
  artifact_upload_presign: tool_artifact_upload_presign,
  artifact_upload_status: tool_artifact_upload_status,
  contract_propose_sign: tool_contract_propose_sign,
  attachment_docx_replace: tool_attachment_docx_replace,
  attachment_inspect: tool_attachment_inspect,
  attachment_pdf_form_fill: tool_attachment_pdf_form_fill,
  attachment_pdf_overlay: tool_attachment_pdf_overlay,
  attachment_pdf_redact: tool_attachment_pdf_redact,
  attachment_pptx_replace: tool_attachment_pptx_replace,
  attachment_xlsx_replace: tool_attachment_xlsx_replace,
  brief_get: tool_brief_get,
  brief_list_versions: tool_brief_list_versions,
  brief_propose_edit: tool_brief_propose_edit,
  brief_save: tool_brief_save,
  mcp_server_create: tool_mcp_server_create,
  mcp_server_delete: tool_mcp_server_delete,
  mcp_server_get: tool_mcp_server_get,
  mcp_server_list: tool_mcp_server_list,
  mcp_server_mark_tools: tool_mcp_server_mark_tools,
  mcp_server_refresh: tool_mcp_server_refresh,
  mcp_server_update: tool_mcp_server_update,
  mcp_tool_call: tool_mcp_tool_call,
  mcp_tool_list: tool_mcp_tool_list,
  crm_create_client: tool_crm_create_client,
  crm_create_deal: tool_crm_create_deal,
  crm_create_pipeline: tool_crm_create_pipeline,
  crm_create_pipeline_stage: tool_crm_create_pipeline_stage,
  crm_export_clients: tool_crm_export_clients,
  crm_export_deals: tool_crm_export_deals,
  crm_export_leads: tool_crm_export_leads,
  crm_export_prospects: tool_crm_export_prospects,
  crm_get_client: tool_crm_get_client,
  crm_get_deal: tool_crm_get_deal,
  crm_get_pipeline: tool_crm_get_pipeline,
  crm_get_pipeline_stage: tool_crm_get_pipeline_stage,
  crm_import_clients: tool_crm_import_clients,
  crm_import_deals: tool_crm_import_deals,
  crm_import_leads: tool_crm_import_leads,
  crm_import_prospects: tool_crm_import_prospects,
  crm_list_clients: tool_crm_list_clients,
  crm_list_deals: tool_crm_list_deals,
  crm_list_pipeline_stages: tool_crm_list_pipeline_stages,
  crm_list_pipelines: tool_crm_list_pipelines,
  crm_move_deal_stage: tool_crm_move_deal_stage,
  crm_update_client: tool_crm_update_client,
  crm_update_deal: tool_crm_update_deal,
  crm_update_pipeline: tool_crm_update_pipeline,
  crm_update_pipeline_stage: tool_crm_update_pipeline_stage,
  lead_factory_create_lead: tool_lead_factory_create_lead,
  lead_factory_create_run: tool_lead_factory_create_run,
  lead_factory_get_lead: tool_lead_factory_get_lead,
  lead_factory_get_run: tool_lead_factory_get_run,
  lead_factory_list_leads: tool_lead_factory_list_leads,
  lead_factory_list_runs: tool_lead_factory_list_runs,
  lead_factory_update_lead: tool_lead_factory_update_lead,
  lead_factory_update_lead_stage: tool_lead_factory_update_lead_stage,
  lead_factory_update_run: tool_lead_factory_update_run,
  prospect_create: tool_prospect_create,
  prospect_get: tool_prospect_get,
  prospect_list: tool_prospect_list,
  prospect_stats: tool_prospect_stats,
  prospect_update: tool_prospect_update,
  finance_create_invoice: tool_finance_create_invoice,
  finance_export_invoices: tool_finance_export_invoices,
  finance_get_invoice: tool_finance_get_invoice,
  finance_get_payment: tool_finance_get_payment,
  finance_import_invoices: tool_finance_import_invoices,
  finance_list_invoices: tool_finance_list_invoices,
  finance_list_payments: tool_finance_list_payments,
  finance_propose_invoice_send: tool_finance_propose_invoice_send,
  finance_record_payment: tool_finance_record_payment,
  finance_update_invoice: tool_finance_update_invoice,
  finance_update_payment: tool_finance_update_payment,
  finance_void_payment: tool_finance_void_payment,
  import_get: tool_import_get,
  import_list: tool_import_list,
  import_preview: tool_import_preview,
  object_type_create: tool_object_type_create,
  object_type_get: tool_object_type_get,
  object_type_list: tool_object_type_list,
  object_type_update: tool_object_type_update,
  record_create: tool_record_create,
  record_get: tool_record_get,
  record_update: tool_record_update,
  records_export: tool_records_export,
  records_import: tool_records_import,
  records_list: tool_records_list,
  artifact_create_view: tool_artifact_create_view,
  artifact_get_view: tool_artifact_get_view,
  artifact_list_view_versions: tool_artifact_list_view_versions,
  artifact_list_views: tool_artifact_list_views,
  artifact_propose_view_publish: tool_artifact_propose_view_publish,
  artifact_regenerate_view: tool_artifact_regenerate_view,
  view_placement_set: tool_view_placement_set,
  admin_webhooks_list: tool_admin_webhooks_list,
  webhook_create: tool_webhook_create,
  webhook_delete: tool_webhook_delete,
  webhook_delivery_list: tool_webhook_delivery_list,
  webhook_disable: tool_webhook_disable,
  webhook_enable: tool_webhook_enable,
  webhook_get: tool_webhook_get,
  webhook_redeliver: tool_webhook_redeliver,
  webhook_rotate_secret: tool_webhook_rotate_secret,
  webhook_send_test: tool_webhook_send_test,
  webhook_update: tool_webhook_update,
  business_pulse: tool_business_pulse,
  calendar_event_create: tool_calendar_event_create,
  calendar_event_get: tool_calendar_event_get,
  calendar_event_list: tool_calendar_event_list,
  calendar_event_update: tool_calendar_event_update,
  receipt_list: tool_receipt_list,
  result_read: tool_result_read,
  whoami: tool_whoami,
  work_item_create: tool_work_item_create,
  work_item_get: tool_work_item_get,
  work_item_list: tool_work_item_list,
  work_item_update: tool_work_item_update,
  workspace_create: tool_workspace_create,
  workspace_key_create: tool_workspace_key_create,
  workspace_key_list: tool_workspace_key_list,
  workspace_key_revoke: tool_workspace_key_revoke,
  workspace_list_members: tool_workspace_list_members,
  workspace_member_invite: tool_workspace_member_invite,
  workspace_member_list: tool_workspace_member_list,
  workspace_member_set: tool_workspace_member_set,
  workspace_set: tool_workspace_set,
};

export const project = defineProject({
  root: new URL("..", import.meta.url),
  handlers,
  validators: {
    agent_session_events_list: validators_agent.input_agent_session_events_list,
    agent_session_turn_start: validators_agent.input_agent_session_turn_start,
    run_cancel: validators_agent.input_run_cancel,
    run_get: validators_agent.input_run_get,
    run_guide: validators_agent.input_run_guide,
    run_history: validators_agent.input_run_history,
    run_list: validators_agent.input_run_list,
    run_propose_envelope: validators_agent.input_run_propose_envelope,
    run_start: validators_agent.input_run_start,
    run_status: validators_agent.input_run_status,
    tool_search: validators_agent.input_tool_search,
    approval_decide: validators_approvals.input_approval_decide,
    approval_dismiss: validators_approvals.input_approval_dismiss,
    approval_get: validators_approvals.input_approval_get,
    approval_list: validators_approvals.input_approval_list,
    approval_withdraw: validators_approvals.input_approval_withdraw,
    artifact_access_get: validators_artifacts.input_artifact_access_get,
    artifact_apply_operation: validators_artifacts.input_artifact_apply_operation,
    artifact_archive: validators_artifacts.input_artifact_archive,
    artifact_create: validators_artifacts.input_artifact_create,
    artifact_download: validators_artifacts.input_artifact_download,
    artifact_export: validators_artifacts.input_artifact_export,
    artifact_get: validators_artifacts.input_artifact_get,
    artifact_left_behind_list: validators_artifacts.input_artifact_left_behind_list,
    artifact_list: validators_artifacts.input_artifact_list,
    artifact_metadata_update: validators_artifacts.input_artifact_metadata_update,
    artifact_move: validators_artifacts.input_artifact_move,
    artifact_refresh: validators_artifacts.input_artifact_refresh,
    artifact_relation_add: validators_artifacts.input_artifact_relation_add,
    artifact_relation_list: validators_artifacts.input_artifact_relation_list,
    artifact_relation_revoke: validators_artifacts.input_artifact_relation_revoke,
    artifact_restore: validators_artifacts.input_artifact_restore,
    artifact_revision_get: validators_artifacts.input_artifact_revision_get,
    artifact_revision_list: validators_artifacts.input_artifact_revision_list,
    artifact_search: validators_artifacts.input_artifact_search,
    artifact_share: validators_artifacts.input_artifact_share,
    artifact_take_over: validators_artifacts.input_artifact_take_over,
    artifact_transcript_attach: validators_artifacts.input_artifact_transcript_attach,
    artifact_upload_finalize: validators_artifacts.input_artifact_upload_finalize,
    artifact_upload_presign: validators_artifacts.input_artifact_upload_presign,
    artifact_upload_status: validators_artifacts.input_artifact_upload_status,
    contract_propose_sign: validators_artifacts.input_contract_propose_sign,
    attachment_docx_replace: validators_attachments.input_attachment_docx_replace,
    attachment_inspect: validators_attachments.input_attachment_inspect,
    attachment_pdf_form_fill: validators_attachments.input_attachment_pdf_form_fill,
    attachment_pdf_overlay: validators_attachments.input_attachment_pdf_overlay,
    attachment_pdf_redact: validators_attachments.input_attachment_pdf_redact,
    attachment_pptx_replace: validators_attachments.input_attachment_pptx_replace,
    attachment_xlsx_replace: validators_attachments.input_attachment_xlsx_replace,
    brief_get: validators_brief.input_brief_get,
    brief_list_versions: validators_brief.input_brief_list_versions,
    brief_propose_edit: validators_brief.input_brief_propose_edit,
    brief_save: validators_brief.input_brief_save,
    mcp_server_create: validators_connectors.input_mcp_server_create,
    mcp_server_delete: validators_connectors.input_mcp_server_delete,
    mcp_server_get: validators_connectors.input_mcp_server_get,
    mcp_server_list: validators_connectors.input_mcp_server_list,
    mcp_server_mark_tools: validators_connectors.input_mcp_server_mark_tools,
    mcp_server_refresh: validators_connectors.input_mcp_server_refresh,
    mcp_server_update: validators_connectors.input_mcp_server_update,
    mcp_tool_call: validators_connectors.input_mcp_tool_call,
    mcp_tool_list: validators_connectors.input_mcp_tool_list,
    crm_create_client: validators_crm.input_crm_create_client,
    crm_create_deal: validators_crm.input_crm_create_deal,
    crm_create_pipeline: validators_crm.input_crm_create_pipeline,
    crm_create_pipeline_stage: validators_crm.input_crm_create_pipeline_stage,
    crm_export_clients: validators_crm.input_crm_export_clients,
    crm_export_deals: validators_crm.input_crm_export_deals,
    crm_export_leads: validators_crm.input_crm_export_leads,
    crm_export_prospects: validators_crm.input_crm_export_prospects,
    crm_get_client: validators_crm.input_crm_get_client,
    crm_get_deal: validators_crm.input_crm_get_deal,
    crm_get_pipeline: validators_crm.input_crm_get_pipeline,
    crm_get_pipeline_stage: validators_crm.input_crm_get_pipeline_stage,
    crm_import_clients: validators_crm.input_crm_import_clients,
    crm_import_deals: validators_crm.input_crm_import_deals,
    crm_import_leads: validators_crm.input_crm_import_leads,
    crm_import_prospects: validators_crm.input_crm_import_prospects,
    crm_list_clients: validators_crm.input_crm_list_clients,
    crm_list_deals: validators_crm.input_crm_list_deals,
    crm_list_pipeline_stages: validators_crm.input_crm_list_pipeline_stages,
    crm_list_pipelines: validators_crm.input_crm_list_pipelines,
    crm_move_deal_stage: validators_crm.input_crm_move_deal_stage,
    crm_update_client: validators_crm.input_crm_update_client,
    crm_update_deal: validators_crm.input_crm_update_deal,
    crm_update_pipeline: validators_crm.input_crm_update_pipeline,
    crm_update_pipeline_stage: validators_crm.input_crm_update_pipeline_stage,
    lead_factory_create_lead: validators_crm.input_lead_factory_create_lead,
    lead_factory_create_run: validators_crm.input_lead_factory_create_run,
    lead_factory_get_lead: validators_crm.input_lead_factory_get_lead,
    lead_factory_get_run: validators_crm.input_lead_factory_get_run,
    lead_factory_list_leads: validators_crm.input_lead_factory_list_leads,
    lead_factory_list_runs: validators_crm.input_lead_factory_list_runs,
    lead_factory_update_lead: validators_crm.input_lead_factory_update_lead,
    lead_factory_update_lead_stage: validators_crm.input_lead_factory_update_lead_stage,
    lead_factory_update_run: validators_crm.input_lead_factory_update_run,
    prospect_create: validators_crm.input_prospect_create,
    prospect_get: validators_crm.input_prospect_get,
    prospect_list: validators_crm.input_prospect_list,
    prospect_stats: validators_crm.input_prospect_stats,
    prospect_update: validators_crm.input_prospect_update,
    finance_create_invoice: validators_finance.input_finance_create_invoice,
    finance_export_invoices: validators_finance.input_finance_export_invoices,
    finance_get_invoice: validators_finance.input_finance_get_invoice,
    finance_get_payment: validators_finance.input_finance_get_payment,
    finance_import_invoices: validators_finance.input_finance_import_invoices,
    finance_list_invoices: validators_finance.input_finance_list_invoices,
    finance_list_payments: validators_finance.input_finance_list_payments,
    finance_propose_invoice_send: validators_finance.input_finance_propose_invoice_send,
    finance_record_payment: validators_finance.input_finance_record_payment,
    finance_update_invoice: validators_finance.input_finance_update_invoice,
    finance_update_payment: validators_finance.input_finance_update_payment,
    finance_void_payment: validators_finance.input_finance_void_payment,
    import_get: validators_imports.input_import_get,
    import_list: validators_imports.input_import_list,
    import_preview: validators_imports.input_import_preview,
    object_type_create: validators_records.input_object_type_create,
    object_type_get: validators_records.input_object_type_get,
    object_type_list: validators_records.input_object_type_list,
    object_type_update: validators_records.input_object_type_update,
    record_create: validators_records.input_record_create,
    record_get: validators_records.input_record_get,
    record_update: validators_records.input_record_update,
    records_export: validators_records.input_records_export,
    records_import: validators_records.input_records_import,
    records_list: validators_records.input_records_list,
    artifact_create_view: validators_views.input_artifact_create_view,
    artifact_get_view: validators_views.input_artifact_get_view,
    artifact_list_view_versions: validators_views.input_artifact_list_view_versions,
    artifact_list_views: validators_views.input_artifact_list_views,
    artifact_propose_view_publish: validators_views.input_artifact_propose_view_publish,
    artifact_regenerate_view: validators_views.input_artifact_regenerate_view,
    view_placement_set: validators_views.input_view_placement_set,
    admin_webhooks_list: validators_webhooks.input_admin_webhooks_list,
    webhook_create: validators_webhooks.input_webhook_create,
    webhook_delete: validators_webhooks.input_webhook_delete,
    webhook_delivery_list: validators_webhooks.input_webhook_delivery_list,
    webhook_disable: validators_webhooks.input_webhook_disable,
    webhook_enable: validators_webhooks.input_webhook_enable,
    webhook_get: validators_webhooks.input_webhook_get,
    webhook_redeliver: validators_webhooks.input_webhook_redeliver,
    webhook_rotate_secret: validators_webhooks.input_webhook_rotate_secret,
    webhook_send_test: validators_webhooks.input_webhook_send_test,
    webhook_update: validators_webhooks.input_webhook_update,
    business_pulse: validators_workspace.input_business_pulse,
    calendar_event_create: validators_workspace.input_calendar_event_create,
    calendar_event_get: validators_workspace.input_calendar_event_get,
    calendar_event_list: validators_workspace.input_calendar_event_list,
    calendar_event_update: validators_workspace.input_calendar_event_update,
    receipt_list: validators_workspace.input_receipt_list,
    result_read: validators_workspace.input_result_read,
    whoami: validators_workspace.input_whoami,
    work_item_create: validators_workspace.input_work_item_create,
    work_item_get: validators_workspace.input_work_item_get,
    work_item_list: validators_workspace.input_work_item_list,
    work_item_update: validators_workspace.input_work_item_update,
    workspace_create: validators_workspace.input_workspace_create,
    workspace_key_create: validators_workspace.input_workspace_key_create,
    workspace_key_list: validators_workspace.input_workspace_key_list,
    workspace_key_revoke: validators_workspace.input_workspace_key_revoke,
    workspace_list_members: validators_workspace.input_workspace_list_members,
    workspace_member_invite: validators_workspace.input_workspace_member_invite,
    workspace_member_list: validators_workspace.input_workspace_member_list,
    workspace_member_set: validators_workspace.input_workspace_member_set,
    workspace_set: validators_workspace.input_workspace_set,
  },
  serialisers,
  contributions: [contribution_0, contribution_1, contribution_2, contribution_3, contribution_4, contribution_5, contribution_6, contribution_7, contribution_8, contribution_9, contribution_10, contribution_11, contribution_12, contribution_13, contribution_14, contribution_15, contribution_16, contribution_17, contribution_18],
  pages: [
    () => import("../handlers/agent/pages/index.ts"),
    () => import("../handlers/approvals/pages/index.ts"),
    () => import("../handlers/artifacts/pages/index.ts"),
    () => import("../handlers/brief/pages/index.ts"),
    () => import("../handlers/connectors/pages/index.ts"),
    () => import("../handlers/crm/pages/index.ts"),
    () => import("../handlers/finance/pages/index.ts"),
    () => import("../handlers/imports/pages/index.ts"),
    () => import("../handlers/views/pages/index.ts"),
    () => import("../handlers/webhooks/pages/index.ts"),
    () => import("../handlers/workspace/pages/index.ts"),
  ],
  demos: [
    () => import("../handlers/artifacts/demo.ts"),
    () => import("../handlers/brief/demo.ts"),
    () => import("../handlers/crm/demo.ts"),
    () => import("../handlers/finance/demo.ts"),
    () => import("../handlers/records/demo.ts"),
    () => import("../handlers/views/demo.ts"),
  ],
});
