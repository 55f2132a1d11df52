// The other tests here follow the catalog. This one holds the catalog itself to API version 2026-08-12, whose tools may
// gain optional fields and nothing else.
import { expect, test } from "vitest";
import contract from "../../generated/contract.json" with { type: "json" };
import openapi from "../../generated/openapi.json" with { type: "json" };

const SPACES = "business|finance|growth|work|clients|people|legal|ops";
const KINDS =
  "folder|block_document|workbook|presentation|pdf|image|video|audio|custom_view|form|generic_file";
const RELATIONS =
  "derived_from|converted_from|exported_from|template_of|instantiated_from|source_for|published_from|supersedes";
const FILE = "attachment_id!:string output_filename:string";
const TEXT_EDITS = `${FILE} replacements:array(,25) replacements.find!:string replacements.replace!:string
  replacements.occurrence:integer(1,)|all insertions:array(,25) insertions.anchor!:string insertions.text!:string
  insertions.position!:before|after insertions.occurrence:integer(1,)|all`;
const FILTERS = `parent_folder_id:uuid|null kinds:array(1,11) kinds.*:${KINDS} origin_svc_id:string owner_user_id:uuid
  retention_class:persistent|temporary scope:mine|workspace|all visibility_label:private|shared|workspace
  limit:integer(1,50) cursor:string`;
const boxes = (list) => `${list}!:array(1,25) ${list}.page!:integer(1,) ${list}.x!:number ${list}.y!:number
  ${list}.width!:number ${list}.height!:number ${list}.expected_text:string`;
const SHIPMENT =
  "status reference carrier tracking_number origin destination eta shipped_at delivered_at updated_at progress_percent";

/** By scope, risk and roles. A field is `path:type(least,most)=default`, and `!` marks a required one. */
const TOOLS = {
  "workspace.pulse.read R0 OAM": { business_pulse: "" },
  "connectors.mcp.call R3 OA": { mcp_tool_call: "server!:string(,40) tool!:string(,128) input:object" },
  "crm.clients.read R0 OAMV": {
    crm_list_clients:
      "afterId:string status:active|prospect|inactive|archived|array(1,100) limit:integer(1,200)=50",
  },
  "crm.deals.read R0 OAMV": {
    crm_list_deals:
      "status:open|won|lost|archived|array(1,100) clientId:string|array(1,100)|null limit:integer(1,200)=50",
  },
  "crm.leads.read R0 OAMV": {
    lead_factory_list_leads: "limit:integer(1,) run_id:string|array(1,100)|null",
    lead_factory_list_runs: "limit:integer(1,)",
  },
  "crm.prospects.read R0 OAMV": {
    prospect_list:
      "view:all|overview|waitlist|bookings|design_partners|follow_ups status:string|array(1,100) search:string limit:integer(1,)",
    prospect_stats: "",
  },
  "crm.lead_stage.write R1 OAM": {
    lead_factory_update_lead_stage: "lead_id!:string pipeline_id!:string stage_id!:string",
  },
  "crm.pipelines.read R0 OAMV": {
    crm_list_pipelines: "includeArchived:boolean=false",
    crm_list_pipeline_stages: "pipelineId:string",
  },
  "files.records.read R0 OAMV": {
    records_list: "objectTypeKey!:string search:string limit:integer(1,50) cursor:string",
    record_get: "objectTypeKey!:string recordId!:string",
    brief_get: `space:${SPACES}=business`,
  },
  "files.records.write R1 OA": {
    brief_propose_edit: `space:${SPACES} edits!:array(1,2) edits.section!:always|detail
      edits.replacementMarkdown!:string(,200000) citations.ontologyObjectIds:array(,100) citations.svcMemoryIds:array(,100)`,
  },
  "files.documents.write R1 OAM": {
    attachment_pdf_form_fill: `${FILE} fields!:array(1,25) fields.name!:string fields.value!:string|boolean|array flatten:boolean`,
    attachment_pdf_overlay: `${FILE} ${boxes("operations")} operations.text!:string operations.mode!:replace|overlay
      operations.font_size:number`,
    attachment_pdf_redact: `${FILE} ${boxes("redactions")}`,
    attachment_docx_replace: TEXT_EDITS,
    attachment_xlsx_replace: TEXT_EDITS,
    attachment_pptx_replace: TEXT_EDITS,
  },
  "files.views.read R0 OAMV": {
    artifact_list_views: "status:string placement:string search:string limit:integer(1,100)",
    artifact_get_view: "id!:string",
    artifact_list_view_versions: "custom_view_id!:string limit:integer(1,200)=50",
  },
  "files.views.write R2 OAM": {
    artifact_create_view: `prompt!:string(,8000) name:string(,240)
      data_scope:shipment_tracking|knowledge_overview|crm_overview|finance_summary|project_status`,
  },
  "files.views.write R1 OAM": {
    artifact_regenerate_view: `id!:string shipments:array(,500) shipments.key!:string|number ${SHIPMENT.replace(/\w+/g, "shipments.$&")}`,
  },
  "files.artifacts.read R0 OAMV": {
    artifact_list: `${FILTERS} lifecycle_state:active|archived`,
    artifact_get: "artifact_id!:uuid revision_id:uuid",
    artifact_search: `${FILTERS} query!:string(,512) include_descendants:boolean`,
    artifact_revision_list: "artifact_id!:uuid limit:integer(1,100) cursor:string",
    artifact_revision_get: "artifact_id!:uuid revision_id!:uuid",
    artifact_relation_list: `artifact_id!:uuid direction:outbound|inbound|both relation_types:array(1,8)
      relation_types.*:${RELATIONS} include_revoked:boolean limit:integer(1,100) cursor:string`,
    artifact_upload_status: "upload_session_id!:uuid",
  },
  "files.artifacts.write R1 OAM": {
    artifact_create: `title!:string kind!:folder|block_document|workbook|presentation|form description:string(,16384)
      parent_folder_id:uuid|null inheritance_mode:inherit|restricted retention_class:persistent|temporary
      expires_at:date-time|null payload_schema:string(,120) payload_schema_version:integer(1,) canonical_payload:object`,
    artifact_apply_operation:
      "artifact_id!:uuid base_revision_id!:uuid operation! change_summary:string(,1000)|null",
    artifact_metadata_update:
      "artifact_id!:uuid expected_updated_at!:date-time title:string description:string(,16384)",
    artifact_move: `artifact_id!:uuid destination_folder_id!:uuid|null permission_strategy:preserve_effective
      widening_confirmation.mode!:accept_destination_inheritance widening_confirmation.decision_token!:string`,
    artifact_archive: "artifact_id!:uuid",
    artifact_restore: "artifact_id!:uuid",
    artifact_export: "artifact_id!:uuid format!",
    artifact_refresh: "artifact_id!:uuid",
    artifact_upload_presign: "filename! content_type! size_bytes! parent_folder_id session_id category",
    artifact_upload_finalize: "upload_session_id!:uuid",
  },
  "finance.invoices.read R0 OAM": { finance_list_invoices: "status:string|array(1,100) limit:integer(1,)" },
  "sessions.sessions.write R1 OAM": { agent_session_turn_start: "message!:string session_id:string" },
  "sessions.sessions.read R0 OAMV": { agent_session_events_list: "session_id! after_seq" },
  "workspace.webhooks.read R0 OA": { admin_webhooks_list: "" },
  "workspace.receipts.read R0 OA": { receipt_list: "cursor:string" },
  "crm.clients.write R1 OAM": {
    crm_create_client: "name!:string status=active details",
    crm_update_client: "clientId!:string name:string status details",
  },
  "crm.deals.write R1 OAM": {
    crm_create_deal: "name!:string clientId stageId value_cents currency",
    crm_move_deal_stage: "dealId!:string stageId!:string",
  },
  "finance.invoices.write R1 OAM": {
    finance_create_invoice: `invoice_number! customer_name! currency! total_cents! status:draft|sent|paid|void=sent
      issue_date due_date customer_email clientId`,
  },
  "finance.payments.write R1 OAM": { finance_record_payment: "invoice_id! amount_cents!" },
  "finance.invoices.propose R3 OAM": { finance_propose_invoice_send: "invoice_id! to subject message" },
  "files.contracts.propose R3 OAM": { contract_propose_sign: "artifact_id!" },
  "files.views.propose R3 OAM": { artifact_propose_view_publish: "id!" },
  "runs.runs.read R0 OAMV": { "GET /v1/runs": "", "GET /v1/runs/{run_id}": "", run_get: "run_id!" },
  "runs.runs.write R1 OAM": {
    "POST /v1/runs": `goal!:string working_style:collaborative|autonomous|moonshot=autonomous
      effort:low|normal|high|ultrawork=normal budgets.costCeilingCents:integer(0,) budgets.dryRun:boolean
      budgets.maxReplans:integer(0,) envelope.classes!:array(1,100) envelope.classes.tool!:string
      envelope.classes.audience:array(1,100) envelope.crownsCeiling!:number(0,) envelope.windowUntil!:date-time
      envelope.declaredAt:string`,
    "POST /v1/runs/{run_id}/guidance": "message!:string",
    "POST /v1/runs/{run_id}/cancel": "reason:string",
  },
};

function resolved({ $ref, ...own }) {
  return $ref ? { ...resolved(openapi.components.schemas[$ref.split("/").at(-1)]), ...own } : own;
}

function typeOf(schema) {
  const { type, format, anyOf, oneOf } = schema;
  const values = schema.enum ?? (schema.const && [schema.const]);
  if (values) return values.join("|");
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).map((branch) => typeOf(resolved(branch))).join("|");
  // Every integer stops at 2^53 − 1, and a text that must not be empty has no other lower bound.
  const bounds = [
    schema.minimum ?? schema.minItems,
    schema.maximum ?? schema.maxItems ?? schema.maxLength,
  ].map((bound) => (Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : ""));
  const [first, ...others] = [type].flat();
  return [format ?? (bounds.join("") ? `${first}(${bounds})` : first), ...others].join("|");
}

function* fieldsOf(schema, prefix = "") {
  for (const [name, member] of Object.entries(schema.properties ?? {})) {
    const field = resolved(member);
    const path = prefix + name;
    yield {
      path,
      isRequired: schema.required?.includes(name) ?? false,
      type: typeOf(field),
      fallback: field.default,
    };
    if (field.items) yield { path: `${path}.*`, isRequired: false, type: typeOf(resolved(field.items)) };
    if (path.split(".").length < 3) yield* fieldsOf(resolved(field.items ?? field), `${path}.`);
  }
}

const cases = Object.entries(TOOLS).flatMap(([authority, tools]) =>
  Object.entries(tools).map(([name, fields]) => [name, authority, fields.match(/\S+/g) ?? []]),
);

test.each(cases)("%s keeps its authority and its fields", (name, authority, promised) => {
  const [method, route] = name.includes(" ") ? name.split(" ") : ["POST", `/v1/tools/${name}`];
  const operation = openapi.paths[route][method.toLowerCase()];
  const roles = operation["x-svc-roles"].map((role) => role[0].toUpperCase()).join("");
  expect(`${operation["x-svc-scope"]} ${operation["x-svc-risk"]} ${roles}`).toBe(authority);

  const fields = [...fieldsOf(resolved(operation.requestBody?.content["application/json"].schema ?? {}))];
  const expected = promised.map((field) => {
    const [, path, mark, type, fallback] = /^([\w.*]+)(!?)(?::([^=]+))?(?:=(.*))?$/.exec(field);
    return { path, isRequired: mark === "!", ...(type && { type }), ...(fallback && { fallback }) };
  });
  const actual = expected.map(({ path }) => fields.find((field) => field.path === path));
  expect(actual.map((field) => ({ ...field, fallback: String(field?.fallback) }))).toMatchObject(expected);
  const added = fields.filter((field) => !actual.includes(field));
  expect(added.filter(({ path, isRequired }) => isRequired && !path.includes("."))).toEqual([]);
});

test("the errors keep their statuses", () => {
  const CODES = {
    400: "INVALID_JSON INVALID_FIELD UNKNOWN_FIELD",
    401: "UNAUTHENTICATED",
    402: "API_KEYS_NOT_ON_PLAN PLAN_REQUIRED",
    403: "SCOPE_REQUIRED FORBIDDEN",
    404: "NOT_FOUND",
    409: "IDEMPOTENCY_CONFLICT REVISION_CONFLICT STATE_CONFLICT",
    413: "PAYLOAD_TOO_LARGE",
    422: "UNSUPPORTED_DOCUMENT TEXT_NOT_FOUND",
    429: "RATE_LIMITED",
    500: "INTERNAL",
    503: "UNAVAILABLE",
  };
  for (const [status, codes] of Object.entries(CODES))
    for (const code of codes.split(" ")) expect(contract.errors[code].status, code).toBe(Number(status));
});

test("three routes need no credential, and no others", () => {
  const open = Object.entries(openapi.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, { security }]) =>
      security.length ? [] : `${method} ${path}`,
    ),
  );
  expect(open.sort()).toEqual(["get /v1/health", "get /v1/openapi.json", "get /v1/scopes"]);
});
