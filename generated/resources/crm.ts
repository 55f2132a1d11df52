// Generated from the catalog by `svc generate`. Do not edit.
import * as svc from "svc/internal";
import type { components } from "../schemas.ts";

type Schemas = components["schemas"];

const client_resource: svc.ResourceDefinition = {
  "module": "crm",
  "noun": "client",
  "plural": "clients",
  "labels": {
    "one": "client",
    "many": "clients"
  },
  "answers": {
    "one": "client",
    "many": "clients"
  },
  "type": "Client",
  "table": "crm_clients",
  "operations": {
    "create": {
      "tool": "crm_create_client"
    },
    "get": {
      "tool": "crm_get_client",
      "idField": "clientId"
    },
    "list": {
      "tool": "crm_list_clients"
    },
    "update": {
      "tool": "crm_update_client",
      "idField": "clientId"
    },
    "upsert": {
      "tool": "crm_upsert_clients"
    },
    "delete": {
      "tool": "crm_delete_client",
      "idField": "clientId"
    },
    "summary": {
      "tool": "crm_summarize_clients"
    },
    "import": {
      "tool": "crm_import_clients"
    },
    "export": {
      "tool": "crm_export_clients"
    }
  },
  "fields": {
    "name": {
      "kind": "text",
      "column": "name",
      "label": "Name",
      "isRequired": true,
      "isSearched": true,
      "isOrder": true
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "default": "active",
      "values": [
        "active",
        "prospect",
        "inactive",
        "archived"
      ]
    },
    "details": {
      "kind": "json",
      "column": "details",
      "label": "Details",
      "default": {},
      "isMerged": true
    },
    "_source_id": {
      "kind": "text",
      "column": "source_id",
      "label": "Source id",
      "isNullable": true,
      "access": "hidden"
    },
    "_name_key": {
      "kind": "uuid",
      "column": "name_key",
      "label": "Name key",
      "isNullable": true,
      "access": "hidden",
      "computed": "md5(svc_unique_key(\"name\"))::uuid"
    },
    "_imported_name": {
      "kind": "text",
      "column": "imported_name",
      "label": "Imported name",
      "isNullable": true,
      "access": "hidden"
    },
    "_email_key": {
      "kind": "uuid",
      "column": "email_key",
      "label": "Email key",
      "isNullable": true,
      "access": "hidden",
      "computed": "md5(svc_unique_key(\"details\" ->> 'email'))::uuid"
    },
    "external_id": {
      "kind": "text",
      "column": "external_id",
      "label": "External id",
      "isNullable": true
    }
  },
  "filters": {
    "updated_since": {
      "field": "updated_at",
      "operator": ">="
    },
    "status": {
      "field": "status",
      "operator": "="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    },
    "afterId": {
      "field": "id",
      "operator": ">"
    }
  },
  "order": "created_at",
  "indexes": [
    {
      "name": "crm_clients_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_clients_source",
      "on": [
        "_source_id"
      ],
      "where": "source_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_clients_name_key",
      "on": [
        "_name_key"
      ]
    },
    {
      "name": "crm_clients_imported_name",
      "on": [
        "_imported_name"
      ],
      "where": "imported_name <> \"name\""
    },
    {
      "name": "crm_clients_email_key",
      "on": [
        "_email_key"
      ],
      "where": "email_key is not null"
    }
  ],
  "import": {
    "kind": "clients",
    "identity": {
      "name": "name",
      "email": "details.email",
      "compared": [
        "details.email",
        "details.contact",
        "details.phone",
        "details.company",
        "details.website",
        "details.address",
        "details.postal_code",
        "details.city"
      ],
      "distinct": []
    },
    "contact": "business",
    "headers": {
      "source_id": [
        "client id",
        "customer id",
        "company id",
        "organization id",
        "contact id",
        "do not modify account"
      ],
      "name": [
        "client name",
        "customer name",
        "client",
        "customer",
        "display name",
        "customer full name",
        "client full name",
        "full name",
        "kunde",
        "kundenname",
        "cliente"
      ]
    },
    "words": {
      "status": {
        "active": [
          "customer",
          "client",
          "current",
          "enabled",
          "live",
          "trial",
          "trialing",
          "past due",
          "aktiv",
          "actif",
          "activo"
        ],
        "prospect": [
          "lead",
          "opportunity",
          "potential",
          "interessent"
        ],
        "inactive": [
          "former",
          "past",
          "churned",
          "lost",
          "dormant",
          "disabled",
          "suspended",
          "paused",
          "on hold",
          "closed",
          "cancelled",
          "canceled",
          "terminated",
          "blocked",
          "removed",
          "inaktiv",
          "inactif",
          "inactivo"
        ],
        "archived": [
          "deleted",
          "archiviert",
          "archivé",
          "archivado"
        ]
      }
    }
  },
  "checks": [],
  "summary": {
    "groups": [
      "status"
    ],
    "sums": []
  },
  "events": [
    "created",
    "updated",
    "deleted"
  ]
};

type client_columns = {
  name: svc.RequiredColumn<Schemas["Client"]["name"]>;
  status: svc.DefaultedColumn<Schemas["Client"]["status"]>;
  details: svc.DefaultedColumn<Schemas["Client"]["details"]>;
  _source_id: svc.NullableColumn<string>;
  _name_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  _imported_name: svc.NullableColumn<string>;
  _email_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  external_id: svc.NullableColumn<Schemas["Client"]["external_id"]>;
};

const client_table = svc.tableOf<"crm_clients", client_columns>(client_resource);

export { client_table as clients };
export const clientRows = svc.resourceRows<typeof client_table, "details", Schemas["crm_summarize_clients:output"]["groups"][number]>(client_table, client_resource);

const deal_resource: svc.ResourceDefinition = {
  "module": "crm",
  "noun": "deal",
  "plural": "deals",
  "labels": {
    "one": "deal",
    "many": "deals"
  },
  "answers": {
    "one": "deal",
    "many": "deals"
  },
  "type": "Deal",
  "table": "crm_deals",
  "operations": {
    "create": {
      "tool": "crm_create_deal",
      "isCustom": true
    },
    "get": {
      "tool": "crm_get_deal",
      "idField": "dealId"
    },
    "list": {
      "tool": "crm_list_deals"
    },
    "update": {
      "tool": "crm_update_deal",
      "idField": "dealId",
      "isCustom": true
    },
    "upsert": {
      "tool": "crm_upsert_deals"
    },
    "delete": {
      "tool": "crm_delete_deal",
      "idField": "dealId"
    },
    "summary": {
      "tool": "crm_summarize_deals"
    },
    "import": {
      "tool": "crm_import_deals"
    },
    "export": {
      "tool": "crm_export_deals"
    }
  },
  "fields": {
    "name": {
      "kind": "text",
      "column": "name",
      "label": "Name",
      "isRequired": true,
      "isSearched": true
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "isRequired": true,
      "values": [
        "open",
        "won",
        "lost",
        "archived"
      ]
    },
    "clientId": {
      "kind": "reference",
      "column": "client_id",
      "label": "Client",
      "isNullable": true,
      "reference": {
        "resource": "crm.client",
        "label": "client",
        "table": "crm_clients",
        "onDelete": "refuse"
      }
    },
    "pipelineId": {
      "kind": "reference",
      "column": "pipeline_id",
      "label": "Pipeline",
      "isRequired": true,
      "access": "read_only",
      "reference": {
        "resource": "crm.pipeline",
        "label": "pipeline",
        "table": "crm_pipelines",
        "onDelete": "refuse"
      }
    },
    "stageId": {
      "kind": "reference",
      "column": "stage_id",
      "label": "Stage",
      "isRequired": true,
      "reference": {
        "resource": "crm.pipeline_stage",
        "label": "stage",
        "table": "crm_stages",
        "onDelete": "refuse"
      }
    },
    "value_cents": {
      "kind": "money",
      "column": "value_cents",
      "label": "Value",
      "isNullable": true,
      "currency": "currency",
      "isOrder": true
    },
    "currency": {
      "kind": "currency",
      "column": "currency",
      "label": "Currency",
      "isNullable": true
    },
    "close_date": {
      "kind": "date",
      "column": "close_date",
      "label": "Close date",
      "isNullable": true,
      "years": [
        1900,
        2199
      ],
      "isOrder": true
    },
    "details": {
      "kind": "json",
      "column": "details",
      "label": "Details",
      "default": {},
      "isMerged": true
    },
    "_source_id": {
      "kind": "text",
      "column": "source_id",
      "label": "Source id",
      "isNullable": true,
      "access": "hidden"
    },
    "_name_key": {
      "kind": "uuid",
      "column": "name_key",
      "label": "Name key",
      "isNullable": true,
      "access": "hidden",
      "computed": "md5(svc_unique_key(\"name\"))::uuid"
    },
    "_imported_name": {
      "kind": "text",
      "column": "imported_name",
      "label": "Imported name",
      "isNullable": true,
      "access": "hidden"
    },
    "external_id": {
      "kind": "text",
      "column": "external_id",
      "label": "External id",
      "isNullable": true
    }
  },
  "filters": {
    "updated_since": {
      "field": "updated_at",
      "operator": ">="
    },
    "status": {
      "field": "status",
      "operator": "="
    },
    "clientId": {
      "field": "clientId",
      "operator": "="
    },
    "pipelineId": {
      "field": "pipelineId",
      "operator": "="
    },
    "stageId": {
      "field": "stageId",
      "operator": "="
    },
    "value_cents": {
      "field": "value_cents",
      "operator": "="
    },
    "value_cents_from": {
      "field": "value_cents",
      "operator": ">="
    },
    "value_cents_to": {
      "field": "value_cents",
      "operator": "<="
    },
    "currency": {
      "field": "currency",
      "operator": "="
    },
    "close_date": {
      "field": "close_date",
      "operator": "="
    },
    "close_date_from": {
      "field": "close_date",
      "operator": ">="
    },
    "close_date_to": {
      "field": "close_date",
      "operator": "<="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    }
  },
  "order": "created_at",
  "indexes": [
    {
      "name": "crm_deals_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_deals_source",
      "on": [
        "_source_id"
      ],
      "where": "source_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_deals_name_key",
      "on": [
        "_name_key",
        "clientId"
      ]
    },
    {
      "name": "crm_deals_imported_name",
      "on": [
        "_imported_name"
      ],
      "where": "imported_name <> \"name\""
    }
  ],
  "import": {
    "kind": "deals",
    "identity": {
      "name": "name",
      "compared": [],
      "distinct": [
        "clientId"
      ]
    },
    "headers": {
      "source_id": [
        "deal id",
        "opportunity id",
        "potential id",
        "do not modify opportunity"
      ],
      "name": [
        "deal name",
        "deal title",
        "opportunity name",
        "title",
        "deal",
        "opportunity",
        "potential name"
      ],
      "value_cents": [
        "value",
        "amount",
        "betrag",
        "wert",
        "montant",
        "valeur",
        "importe",
        "valor",
        "monto",
        "importo",
        "bedrag"
      ],
      "close_date": [
        "closed on",
        "closed date",
        "closed at",
        "close time",
        "actual close date",
        "expected close date",
        "closing date",
        "expected closing",
        "expected close",
        "abschlussdatum",
        "date de clôture",
        "fecha de cierre"
      ]
    },
    "words": {
      "status": {
        "open": [
          "active",
          "in progress",
          "pending",
          "offen",
          "ouvert",
          "en cours",
          "abierto",
          "abierta"
        ],
        "won": [
          "closed won"
        ],
        "lost": [
          "closed lost"
        ],
        "archived": [
          "deleted"
        ]
      }
    }
  },
  "checks": [],
  "summary": {
    "groups": [
      "status",
      "pipelineId",
      "stageId",
      "clientId",
      "close_date"
    ],
    "sums": [
      "value_cents"
    ]
  },
  "events": [
    "created",
    "updated",
    "deleted"
  ]
};

type deal_columns = {
  name: svc.RequiredColumn<Schemas["Deal"]["name"]>;
  status: svc.RequiredColumn<Schemas["Deal"]["status"]>;
  clientId: svc.NullableColumn<Schemas["Deal"]["clientId"]>;
  pipelineId: svc.RequiredColumn<Schemas["Deal"]["pipelineId"]>;
  stageId: svc.RequiredColumn<Schemas["Deal"]["stageId"]>;
  value_cents: svc.NullableColumn<Schemas["Deal"]["value_cents"]>;
  currency: svc.NullableColumn<Schemas["Deal"]["currency"]>;
  close_date: svc.NullableColumn<Schemas["Deal"]["close_date"]>;
  details: svc.DefaultedColumn<Schemas["Deal"]["details"]>;
  _source_id: svc.NullableColumn<string>;
  _name_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  _imported_name: svc.NullableColumn<string>;
  external_id: svc.NullableColumn<Schemas["Deal"]["external_id"]>;
};

const deal_table = svc.tableOf<"crm_deals", deal_columns>(deal_resource);

export { deal_table as deals };
export const dealRows = svc.resourceRows<typeof deal_table, "details", Schemas["crm_summarize_deals:output"]["groups"][number]>(deal_table, deal_resource);

const lead_resource: svc.ResourceDefinition = {
  "module": "crm",
  "noun": "lead",
  "plural": "leads",
  "labels": {
    "one": "lead",
    "many": "leads"
  },
  "answers": {
    "one": "lead",
    "many": "leads"
  },
  "type": "Lead",
  "table": "crm_leads",
  "operations": {
    "create": {
      "tool": "lead_factory_create_lead",
      "isCustom": true
    },
    "get": {
      "tool": "lead_factory_get_lead",
      "idField": "lead_id"
    },
    "list": {
      "tool": "lead_factory_list_leads"
    },
    "update": {
      "tool": "lead_factory_update_lead",
      "idField": "lead_id"
    },
    "upsert": {
      "tool": "lead_factory_upsert_leads"
    },
    "delete": {
      "tool": "lead_factory_delete_lead",
      "idField": "lead_id"
    },
    "summary": {
      "tool": "lead_factory_summarize_leads"
    },
    "import": {
      "tool": "crm_import_leads"
    },
    "export": {
      "tool": "crm_export_leads"
    }
  },
  "fields": {
    "name": {
      "kind": "text",
      "column": "name",
      "label": "Name",
      "isRequired": true,
      "isSearched": true
    },
    "score": {
      "kind": "integer",
      "column": "score",
      "label": "Score",
      "default": 0,
      "isOrder": true
    },
    "email": {
      "kind": "text",
      "column": "email",
      "label": "Email",
      "isNullable": true,
      "format": "email",
      "isSearched": true
    },
    "phone": {
      "kind": "text",
      "column": "phone",
      "label": "Phone",
      "isNullable": true
    },
    "website": {
      "kind": "text",
      "column": "website",
      "label": "Website",
      "isNullable": true,
      "isSearched": true
    },
    "run_id": {
      "kind": "reference",
      "column": "run_id",
      "label": "Run",
      "isNullable": true,
      "access": "create_only",
      "reference": {
        "resource": "crm.lead_run",
        "label": "Lead Factory run",
        "table": "crm_lead_runs",
        "onDelete": "refuse"
      }
    },
    "pipeline_id": {
      "kind": "reference",
      "column": "pipeline_id",
      "label": "Pipeline",
      "isNullable": true,
      "access": "read_only",
      "reference": {
        "resource": "crm.pipeline",
        "label": "pipeline",
        "table": "crm_pipelines",
        "onDelete": "refuse"
      }
    },
    "stage_id": {
      "kind": "reference",
      "column": "stage_id",
      "label": "Stage",
      "isNullable": true,
      "access": "read_only",
      "reference": {
        "resource": "crm.pipeline_stage",
        "label": "stage",
        "table": "crm_stages",
        "onDelete": "refuse"
      }
    },
    "details": {
      "kind": "json",
      "column": "details",
      "label": "Details",
      "default": {},
      "isMerged": true
    },
    "_source_id": {
      "kind": "text",
      "column": "source_id",
      "label": "Source id",
      "isNullable": true,
      "access": "hidden"
    },
    "_name_key": {
      "kind": "uuid",
      "column": "name_key",
      "label": "Name key",
      "isNullable": true,
      "access": "hidden",
      "computed": "md5(svc_unique_key(\"name\"))::uuid"
    },
    "_imported_name": {
      "kind": "text",
      "column": "imported_name",
      "label": "Imported name",
      "isNullable": true,
      "access": "hidden"
    },
    "_email_key": {
      "kind": "uuid",
      "column": "email_key",
      "label": "Email key",
      "isNullable": true,
      "access": "hidden",
      "computed": "md5(svc_unique_key(\"email\"))::uuid"
    },
    "external_id": {
      "kind": "text",
      "column": "external_id",
      "label": "External id",
      "isNullable": true
    }
  },
  "filters": {
    "updated_since": {
      "field": "updated_at",
      "operator": ">="
    },
    "score": {
      "field": "score",
      "operator": "="
    },
    "score_from": {
      "field": "score",
      "operator": ">="
    },
    "score_to": {
      "field": "score",
      "operator": "<="
    },
    "run_id": {
      "field": "run_id",
      "operator": "="
    },
    "pipeline_id": {
      "field": "pipeline_id",
      "operator": "="
    },
    "stage_id": {
      "field": "stage_id",
      "operator": "="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    }
  },
  "order": "-score",
  "indexes": [
    {
      "name": "crm_leads_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_leads_source",
      "on": [
        "_source_id"
      ],
      "where": "source_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_leads_name_key",
      "on": [
        "_name_key"
      ]
    },
    {
      "name": "crm_leads_imported_name",
      "on": [
        "_imported_name"
      ],
      "where": "imported_name <> \"name\""
    },
    {
      "name": "crm_leads_email_key",
      "on": [
        "_email_key"
      ],
      "where": "email_key is not null"
    }
  ],
  "import": {
    "kind": "leads",
    "identity": {
      "name": "name",
      "email": "email",
      "compared": [
        "email",
        "details.contact",
        "phone",
        "details.company",
        "website",
        "details.address",
        "details.postal_code",
        "details.city"
      ],
      "distinct": []
    },
    "contact": "business",
    "headers": {
      "source_id": [
        "lead id",
        "person id",
        "contact id",
        "do not modify lead"
      ],
      "name": [
        "lead",
        "full name",
        "contact name"
      ],
      "score": [
        "hubspot score"
      ]
    }
  },
  "checks": [],
  "summary": {
    "groups": [
      "stage_id",
      "pipeline_id",
      "run_id"
    ],
    "sums": []
  },
  "events": [
    "created",
    "updated",
    "deleted"
  ]
};

type lead_columns = {
  name: svc.RequiredColumn<Schemas["Lead"]["name"]>;
  score: svc.DefaultedColumn<Schemas["Lead"]["score"]>;
  email: svc.NullableColumn<Schemas["Lead"]["email"]>;
  phone: svc.NullableColumn<Schemas["Lead"]["phone"]>;
  website: svc.NullableColumn<Schemas["Lead"]["website"]>;
  run_id: svc.NullableColumn<Schemas["Lead"]["run_id"]>;
  pipeline_id: svc.NullableColumn<Schemas["Lead"]["pipeline_id"]>;
  stage_id: svc.NullableColumn<Schemas["Lead"]["stage_id"]>;
  details: svc.DefaultedColumn<Schemas["Lead"]["details"]>;
  _source_id: svc.NullableColumn<string>;
  _name_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  _imported_name: svc.NullableColumn<string>;
  _email_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  external_id: svc.NullableColumn<Schemas["Lead"]["external_id"]>;
};

const lead_table = svc.tableOf<"crm_leads", lead_columns>(lead_resource);

export { lead_table as leads };
export const leadRows = svc.resourceRows<typeof lead_table, "details", Schemas["lead_factory_summarize_leads:output"]["groups"][number]>(lead_table, lead_resource);

const lead_run_resource: svc.ResourceDefinition = {
  "module": "crm",
  "noun": "lead_run",
  "plural": "lead_runs",
  "labels": {
    "one": "Lead Factory run",
    "many": "Lead Factory runs"
  },
  "answers": {
    "one": "run",
    "many": "runs"
  },
  "type": "LeadRun",
  "table": "crm_lead_runs",
  "operations": {
    "create": {
      "tool": "lead_factory_create_run",
      "isCustom": true
    },
    "get": {
      "tool": "lead_factory_get_run",
      "idField": "run_id",
      "isCustom": true
    },
    "list": {
      "tool": "lead_factory_list_runs",
      "isCustom": true
    },
    "update": {
      "tool": "lead_factory_update_run",
      "idField": "run_id",
      "isCustom": true
    },
    "delete": {
      "tool": "lead_factory_delete_run",
      "idField": "run_id",
      "isCustom": true
    }
  },
  "fields": {
    "name": {
      "kind": "text",
      "column": "name",
      "label": "Name",
      "isRequired": true,
      "isSearched": true
    },
    "source": {
      "kind": "text",
      "column": "source",
      "label": "Source",
      "isNullable": true,
      "isSearched": true
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "isRequired": true,
      "values": [
        "running",
        "completed",
        "failed"
      ]
    },
    "external_id": {
      "kind": "text",
      "column": "external_id",
      "label": "External id",
      "isNullable": true
    }
  },
  "filters": {
    "updated_since": {
      "field": "updated_at",
      "operator": ">="
    },
    "status": {
      "field": "status",
      "operator": "="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    }
  },
  "order": "-created_at",
  "indexes": [
    {
      "name": "crm_lead_runs_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    }
  ],
  "checks": [],
  "events": [
    "created",
    "updated",
    "deleted"
  ]
};

type lead_run_columns = {
  name: svc.RequiredColumn<Schemas["LeadRun"]["name"]>;
  source: svc.NullableColumn<Schemas["LeadRun"]["source"]>;
  status: svc.RequiredColumn<Schemas["LeadRun"]["status"]>;
  external_id: svc.NullableColumn<Schemas["LeadRun"]["external_id"]>;
};

const lead_run_table = svc.tableOf<"crm_lead_runs", lead_run_columns>(lead_run_resource);

export { lead_run_table as leadRuns };
export const leadRunRows = svc.resourceRows<typeof lead_run_table, never>(lead_run_table, lead_run_resource);

const pipeline_resource: svc.ResourceDefinition = {
  "module": "crm",
  "noun": "pipeline",
  "plural": "pipelines",
  "labels": {
    "one": "pipeline",
    "many": "pipelines"
  },
  "answers": {
    "one": "pipeline",
    "many": "pipelines"
  },
  "type": "Pipeline",
  "table": "crm_pipelines",
  "operations": {
    "create": {
      "tool": "crm_create_pipeline",
      "isCustom": true
    },
    "get": {
      "tool": "crm_get_pipeline",
      "idField": "pipelineId"
    },
    "list": {
      "tool": "crm_list_pipelines"
    },
    "update": {
      "tool": "crm_update_pipeline",
      "idField": "pipelineId",
      "isCustom": true
    }
  },
  "fields": {
    "name": {
      "kind": "text",
      "column": "name",
      "label": "Name",
      "isRequired": true
    },
    "type": {
      "kind": "text",
      "column": "type",
      "label": "Type",
      "default": "sales"
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "default": "active",
      "values": [
        "active",
        "archived"
      ]
    },
    "is_default": {
      "kind": "boolean",
      "column": "is_default",
      "label": "Is default",
      "default": false
    },
    "external_id": {
      "kind": "text",
      "column": "external_id",
      "label": "External id",
      "isNullable": true
    }
  },
  "filters": {
    "updated_since": {
      "field": "updated_at",
      "operator": ">="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    },
    "includeArchived": {
      "operator": "=",
      "cases": {
        "true": "true",
        "false": "status = 'active'"
      }
    }
  },
  "order": "created_at",
  "indexes": [
    {
      "name": "crm_pipelines_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_pipelines_default",
      "on": [],
      "where": "is_default",
      "isUnique": true
    },
    {
      "name": "crm_pipelines_name",
      "on": [
        "lower(name)"
      ],
      "where": "status = 'active'",
      "message": "An active pipeline is already named {name}. Give this one another name.",
      "isUnique": true
    }
  ],
  "checks": [],
  "events": [
    "created",
    "updated"
  ]
};

type pipeline_columns = {
  name: svc.RequiredColumn<Schemas["Pipeline"]["name"]>;
  type: svc.DefaultedColumn<Schemas["Pipeline"]["type"]>;
  status: svc.DefaultedColumn<Schemas["Pipeline"]["status"]>;
  is_default: svc.DefaultedColumn<Schemas["Pipeline"]["is_default"]>;
  external_id: svc.NullableColumn<Schemas["Pipeline"]["external_id"]>;
};

const pipeline_table = svc.tableOf<"crm_pipelines", pipeline_columns>(pipeline_resource);

export { pipeline_table as pipelines };
export const pipelineRows = svc.resourceRows<typeof pipeline_table, never>(pipeline_table, pipeline_resource);

const pipeline_stage_resource: svc.ResourceDefinition = {
  "module": "crm",
  "noun": "pipeline_stage",
  "plural": "stages",
  "labels": {
    "one": "stage",
    "many": "stages"
  },
  "answers": {
    "one": "stage",
    "many": "stages"
  },
  "type": "PipelineStage",
  "table": "crm_stages",
  "operations": {
    "create": {
      "tool": "crm_create_pipeline_stage",
      "isCustom": true
    },
    "get": {
      "tool": "crm_get_pipeline_stage",
      "idField": "stageId"
    },
    "list": {
      "tool": "crm_list_pipeline_stages",
      "isCustom": true
    },
    "update": {
      "tool": "crm_update_pipeline_stage",
      "idField": "stageId",
      "isCustom": true
    }
  },
  "fields": {
    "pipelineId": {
      "kind": "reference",
      "column": "pipeline_id",
      "label": "Pipeline",
      "isRequired": true,
      "access": "create_only",
      "reference": {
        "resource": "crm.pipeline",
        "label": "pipeline",
        "table": "crm_pipelines",
        "onDelete": "refuse"
      }
    },
    "name": {
      "kind": "text",
      "column": "name",
      "label": "Name",
      "isRequired": true
    },
    "position": {
      "kind": "integer",
      "column": "position",
      "label": "Position",
      "isRequired": true
    },
    "type": {
      "kind": "text",
      "column": "type",
      "label": "Type",
      "default": "open",
      "values": [
        "open",
        "won",
        "lost"
      ]
    },
    "win_probability": {
      "kind": "integer",
      "column": "win_probability",
      "label": "Win probability",
      "isNullable": true
    },
    "is_terminal": {
      "kind": "boolean",
      "column": "is_terminal",
      "label": "Is terminal",
      "isRequired": true,
      "access": "read_only",
      "computed": "type <> 'open'"
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "default": "active",
      "values": [
        "active",
        "archived"
      ]
    },
    "external_id": {
      "kind": "text",
      "column": "external_id",
      "label": "External id",
      "isNullable": true
    }
  },
  "filters": {
    "updated_since": {
      "field": "updated_at",
      "operator": ">="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    }
  },
  "order": "created_at",
  "indexes": [
    {
      "name": "crm_stages_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_stages_order",
      "on": [
        "pipelineId",
        "position",
        "id"
      ]
    },
    {
      "name": "crm_stages_name",
      "on": [
        "pipelineId",
        "lower(name)"
      ],
      "where": "status = 'active'",
      "message": "An active stage of this pipeline is already named {name}. Give this one another name.",
      "isUnique": true
    }
  ],
  "checks": [],
  "events": [
    "created",
    "updated"
  ]
};

type pipeline_stage_columns = {
  pipelineId: svc.RequiredColumn<Schemas["PipelineStage"]["pipelineId"]>;
  name: svc.RequiredColumn<Schemas["PipelineStage"]["name"]>;
  position: svc.RequiredColumn<Schemas["PipelineStage"]["position"]>;
  type: svc.DefaultedColumn<Schemas["PipelineStage"]["type"]>;
  win_probability: svc.NullableColumn<Schemas["PipelineStage"]["win_probability"]>;
  is_terminal: svc.ComputedColumn<svc.RequiredColumn<Schemas["PipelineStage"]["is_terminal"]>>;
  status: svc.DefaultedColumn<Schemas["PipelineStage"]["status"]>;
  external_id: svc.NullableColumn<Schemas["PipelineStage"]["external_id"]>;
};

const pipeline_stage_table = svc.tableOf<"crm_stages", pipeline_stage_columns>(pipeline_stage_resource);

export { pipeline_stage_table as stages };
export const pipelineStageRows = svc.resourceRows<typeof pipeline_stage_table, never>(pipeline_stage_table, pipeline_stage_resource);

const prospect_resource: svc.ResourceDefinition = {
  "module": "crm",
  "noun": "prospect",
  "plural": "prospects",
  "labels": {
    "one": "prospect",
    "many": "prospects"
  },
  "answers": {
    "one": "prospect",
    "many": "prospects"
  },
  "type": "Prospect",
  "table": "crm_prospects",
  "operations": {
    "create": {
      "tool": "prospect_create"
    },
    "get": {
      "tool": "prospect_get",
      "idField": "prospect_id"
    },
    "list": {
      "tool": "prospect_list"
    },
    "update": {
      "tool": "prospect_update",
      "idField": "prospect_id"
    },
    "upsert": {
      "tool": "prospect_upsert"
    },
    "delete": {
      "tool": "prospect_delete",
      "idField": "prospect_id"
    },
    "import": {
      "tool": "crm_import_prospects"
    },
    "export": {
      "tool": "crm_export_prospects"
    }
  },
  "fields": {
    "name": {
      "kind": "text",
      "column": "name",
      "label": "Name",
      "isRequired": true,
      "isSearched": true,
      "isOrder": true
    },
    "email": {
      "kind": "text",
      "column": "email",
      "label": "Email",
      "isNullable": true,
      "format": "email",
      "isSearched": true
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "default": "new",
      "values": [
        "new",
        "waitlist",
        "contacted",
        "qualified",
        "design_partner",
        "converted",
        "lost"
      ]
    },
    "source": {
      "kind": "text",
      "column": "source",
      "label": "Source",
      "isNullable": true,
      "isSearched": true
    },
    "booked": {
      "kind": "boolean",
      "column": "booked",
      "label": "Booked",
      "default": false
    },
    "follow_up": {
      "kind": "boolean",
      "column": "follow_up",
      "label": "Follow up",
      "default": false
    },
    "details": {
      "kind": "json",
      "column": "details",
      "label": "Details",
      "default": {},
      "isMerged": true
    },
    "_source_id": {
      "kind": "text",
      "column": "source_id",
      "label": "Source id",
      "isNullable": true,
      "access": "hidden"
    },
    "_name_key": {
      "kind": "uuid",
      "column": "name_key",
      "label": "Name key",
      "isNullable": true,
      "access": "hidden",
      "computed": "md5(svc_unique_key(\"name\"))::uuid"
    },
    "_imported_name": {
      "kind": "text",
      "column": "imported_name",
      "label": "Imported name",
      "isNullable": true,
      "access": "hidden"
    },
    "_email_key": {
      "kind": "uuid",
      "column": "email_key",
      "label": "Email key",
      "isNullable": true,
      "access": "hidden",
      "computed": "md5(svc_unique_key(\"email\"))::uuid"
    },
    "external_id": {
      "kind": "text",
      "column": "external_id",
      "label": "External id",
      "isNullable": true
    }
  },
  "filters": {
    "updated_since": {
      "field": "updated_at",
      "operator": ">="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    },
    "view": {
      "operator": "=",
      "cases": {
        "all": "true",
        "overview": "status not in ('converted', 'lost')",
        "waitlist": "status = 'waitlist'",
        "bookings": "booked",
        "design_partners": "status = 'design_partner'",
        "follow_ups": "follow_up"
      }
    },
    "status": {
      "field": "status",
      "operator": "="
    }
  },
  "order": "-created_at",
  "indexes": [
    {
      "name": "crm_prospects_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_prospects_source",
      "on": [
        "_source_id"
      ],
      "where": "source_id is not null",
      "isUnique": true
    },
    {
      "name": "crm_prospects_name_key",
      "on": [
        "_name_key"
      ]
    },
    {
      "name": "crm_prospects_imported_name",
      "on": [
        "_imported_name"
      ],
      "where": "imported_name <> \"name\""
    },
    {
      "name": "crm_prospects_email_key",
      "on": [
        "_email_key"
      ],
      "where": "email_key is not null"
    },
    {
      "name": "crm_prospects_created",
      "on": [
        "created_at"
      ]
    },
    {
      "name": "crm_prospects_booked",
      "on": [
        "id"
      ],
      "where": "booked"
    },
    {
      "name": "crm_prospects_follow_up",
      "on": [
        "id"
      ],
      "where": "follow_up"
    }
  ],
  "import": {
    "kind": "prospects",
    "identity": {
      "name": "name",
      "email": "email",
      "compared": [
        "email",
        "details.phone",
        "details.company",
        "details.website",
        "details.address",
        "details.postal_code",
        "details.city"
      ],
      "distinct": []
    },
    "contact": "person",
    "headers": {
      "source_id": [
        "prospect id",
        "person id",
        "contact id",
        "do not modify contact"
      ],
      "name": [
        "prospect",
        "full name",
        "contact name",
        "contact"
      ],
      "status": [
        "lead status"
      ],
      "source": [
        "lead source",
        "original source",
        "original traffic source",
        "channel",
        "quelle",
        "origine",
        "origen"
      ],
      "booked": [
        "meeting booked"
      ]
    },
    "words": {
      "status": {
        "new": [
          "open",
          "not contacted",
          "uncontacted",
          "unworked",
          "contact in future",
          "neu",
          "nouveau",
          "nuevo"
        ],
        "waitlist": [
          "waiting list",
          "waitlisted"
        ],
        "contacted": [
          "connected",
          "attempted to contact",
          "in progress",
          "working",
          "nurturing",
          "replied",
          "kontaktiert",
          "contacté",
          "contactado"
        ],
        "qualified": [
          "open deal",
          "sales qualified",
          "qualifiziert",
          "qualifié",
          "calificado"
        ],
        "converted": [
          "customer",
          "won",
          "closed won",
          "kunde",
          "converti",
          "convertido"
        ],
        "lost": [
          "unqualified",
          "disqualified",
          "not qualified",
          "not converted",
          "not interested",
          "closed lost",
          "lost lead",
          "junk lead",
          "junk",
          "dead",
          "verloren",
          "perdu",
          "perdido"
        ]
      }
    }
  },
  "checks": [],
  "events": [
    "created",
    "updated",
    "deleted"
  ]
};

type prospect_columns = {
  name: svc.RequiredColumn<Schemas["Prospect"]["name"]>;
  email: svc.NullableColumn<Schemas["Prospect"]["email"]>;
  status: svc.DefaultedColumn<Schemas["Prospect"]["status"]>;
  source: svc.NullableColumn<Schemas["Prospect"]["source"]>;
  booked: svc.DefaultedColumn<Schemas["Prospect"]["booked"]>;
  follow_up: svc.DefaultedColumn<Schemas["Prospect"]["follow_up"]>;
  details: svc.DefaultedColumn<Schemas["Prospect"]["details"]>;
  _source_id: svc.NullableColumn<string>;
  _name_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  _imported_name: svc.NullableColumn<string>;
  _email_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  external_id: svc.NullableColumn<Schemas["Prospect"]["external_id"]>;
};

const prospect_table = svc.tableOf<"crm_prospects", prospect_columns>(prospect_resource);

export { prospect_table as prospects };
export const prospectRows = svc.resourceRows<typeof prospect_table, "details">(prospect_table, prospect_resource);
