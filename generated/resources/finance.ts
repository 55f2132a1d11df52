// Generated from the catalog by `svc generate`. Do not edit.
import * as svc from "svc/internal";
import type { components } from "../schemas.ts";

type Schemas = components["schemas"];

const invoice_resource: svc.ResourceDefinition = {
  "module": "finance",
  "noun": "invoice",
  "plural": "invoices",
  "labels": {
    "one": "invoice",
    "many": "invoices"
  },
  "answers": {
    "one": "invoice",
    "many": "invoices"
  },
  "type": "Invoice",
  "table": "finance_invoices",
  "operations": {
    "create": {
      "tool": "finance_create_invoice",
      "isCustom": true
    },
    "get": {
      "tool": "finance_get_invoice",
      "idField": "invoice_id"
    },
    "list": {
      "tool": "finance_list_invoices"
    },
    "update": {
      "tool": "finance_update_invoice",
      "idField": "invoice_id",
      "isCustom": true
    },
    "upsert": {
      "tool": "finance_upsert_invoices"
    },
    "summary": {
      "tool": "finance_summarize_invoices"
    },
    "import": {
      "tool": "finance_import_invoices"
    },
    "export": {
      "tool": "finance_export_invoices"
    }
  },
  "fields": {
    "invoice_number": {
      "kind": "text",
      "column": "invoice_number",
      "label": "Invoice number",
      "isRequired": true,
      "isSearched": true
    },
    "customer_name": {
      "kind": "text",
      "column": "customer_name",
      "label": "Customer name",
      "isRequired": true,
      "isSearched": true
    },
    "customer_email": {
      "kind": "text",
      "column": "customer_email",
      "label": "Customer email",
      "isNullable": true,
      "format": "email"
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
    "currency": {
      "kind": "currency",
      "column": "currency",
      "label": "Currency",
      "isRequired": true
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "default": "sent",
      "values": [
        "draft",
        "sent",
        "paid",
        "void"
      ]
    },
    "total_cents": {
      "kind": "money",
      "column": "total_cents",
      "label": "Total",
      "isRequired": true,
      "currency": "currency",
      "isOrder": true
    },
    "paid_cents": {
      "kind": "money",
      "column": "paid_cents",
      "label": "Paid",
      "isRequired": true,
      "access": "read_only",
      "currency": "currency"
    },
    "outstanding_cents": {
      "kind": "money",
      "column": "outstanding_cents",
      "label": "Outstanding",
      "isRequired": true,
      "access": "read_only",
      "computed": "case when status = 'void' then 0 else total_cents - paid_cents end",
      "currency": "currency"
    },
    "issue_date": {
      "kind": "date",
      "column": "issue_date",
      "label": "Issue date",
      "isNullable": true,
      "years": [
        1900,
        2199
      ],
      "isOrder": true
    },
    "due_date": {
      "kind": "date",
      "column": "due_date",
      "label": "Due date",
      "isNullable": true,
      "years": [
        1900,
        2199
      ],
      "isOrder": true
    },
    "first_settled_at": {
      "kind": "time",
      "column": "first_settled_at",
      "label": "First settled at",
      "isNullable": true,
      "access": "read_only",
      "years": [
        1900,
        2199
      ]
    },
    "last_sent_at": {
      "kind": "time",
      "column": "last_sent_at",
      "label": "Last sent at",
      "isNullable": true,
      "access": "read_only",
      "years": [
        1900,
        2199
      ]
    },
    "_twin_number": {
      "kind": "text",
      "column": "twin_number",
      "label": "Twin number",
      "isNullable": true,
      "access": "hidden"
    },
    "_number_key": {
      "kind": "uuid",
      "column": "number_key",
      "label": "Number key",
      "isNullable": true,
      "access": "hidden",
      "computed": "case when invoice_number is distinct from twin_number then md5(svc_unique_key(invoice_number))::uuid end"
    },
    "_source_id": {
      "kind": "text",
      "column": "source_id",
      "label": "Source id",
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
    "clientId": {
      "field": "clientId",
      "operator": "="
    },
    "currency": {
      "field": "currency",
      "operator": "="
    },
    "total_cents": {
      "field": "total_cents",
      "operator": "="
    },
    "total_cents_from": {
      "field": "total_cents",
      "operator": ">="
    },
    "total_cents_to": {
      "field": "total_cents",
      "operator": "<="
    },
    "issue_date": {
      "field": "issue_date",
      "operator": "="
    },
    "issue_date_from": {
      "field": "issue_date",
      "operator": ">="
    },
    "issue_date_to": {
      "field": "issue_date",
      "operator": "<="
    },
    "due_date": {
      "field": "due_date",
      "operator": "="
    },
    "due_date_from": {
      "field": "due_date",
      "operator": ">="
    },
    "due_date_to": {
      "field": "due_date",
      "operator": "<="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    },
    "status": {
      "field": "status",
      "operator": "=",
      "cases": {
        "open": "status = 'sent' and outstanding_cents > 0",
        "overdue": "status = 'sent' and outstanding_cents > 0 and due_date < current_date"
      }
    }
  },
  "order": "-created_at",
  "indexes": [
    {
      "name": "finance_invoices_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    },
    {
      "name": "finance_invoices_source",
      "on": [
        "_source_id"
      ],
      "where": "source_id is not null",
      "isUnique": true
    },
    {
      "name": "finance_invoices_number",
      "on": [
        "invoice_number"
      ],
      "message": "An invoice numbered {invoice_number} exists already. Use another invoice_number.",
      "isUnique": true
    },
    {
      "name": "finance_invoices_number_key",
      "on": [
        "_number_key"
      ],
      "message": "An invoice numbered {invoice_number} exists already, apart from letter case or outer spaces. Use another invoice_number.",
      "isUnique": true
    },
    {
      "name": "finance_invoices_due",
      "on": [
        "due_date"
      ],
      "where": "status = 'sent' and outstanding_cents > 0"
    }
  ],
  "import": {
    "kind": "invoices",
    "identity": {
      "compared": [],
      "distinct": []
    }
  },
  "checks": [
    {
      "name": "finance_invoices_paid",
      "sql": "paid_cents between 0 and total_cents",
      "message": "total_cents must not be less than what is paid."
    }
  ],
  "summary": {
    "groups": [
      "status",
      "clientId",
      "issue_date",
      "due_date"
    ],
    "sums": [
      "total_cents",
      "paid_cents",
      "outstanding_cents"
    ]
  },
  "events": [
    "created",
    "updated"
  ]
};

type invoice_columns = {
  invoice_number: svc.RequiredColumn<Schemas["Invoice"]["invoice_number"]>;
  customer_name: svc.RequiredColumn<Schemas["Invoice"]["customer_name"]>;
  customer_email: svc.NullableColumn<Schemas["Invoice"]["customer_email"]>;
  clientId: svc.NullableColumn<Schemas["Invoice"]["clientId"]>;
  currency: svc.RequiredColumn<Schemas["Invoice"]["currency"]>;
  status: svc.DefaultedColumn<Schemas["Invoice"]["status"]>;
  total_cents: svc.RequiredColumn<Schemas["Invoice"]["total_cents"]>;
  paid_cents: svc.RequiredColumn<Schemas["Invoice"]["paid_cents"]>;
  outstanding_cents: svc.ComputedColumn<svc.RequiredColumn<Schemas["Invoice"]["outstanding_cents"]>>;
  issue_date: svc.NullableColumn<Schemas["Invoice"]["issue_date"]>;
  due_date: svc.NullableColumn<Schemas["Invoice"]["due_date"]>;
  first_settled_at: svc.NullableColumn<Schemas["Invoice"]["first_settled_at"]>;
  last_sent_at: svc.NullableColumn<Schemas["Invoice"]["last_sent_at"]>;
  _twin_number: svc.NullableColumn<string>;
  _number_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  _source_id: svc.NullableColumn<string>;
  external_id: svc.NullableColumn<Schemas["Invoice"]["external_id"]>;
};

const invoice_table = svc.tableOf<"finance_invoices", invoice_columns>(invoice_resource);

export { invoice_table as invoices };
export const invoiceRows = svc.resourceRows<typeof invoice_table, never, Schemas["finance_summarize_invoices:output"]["groups"][number]>(invoice_table, invoice_resource);

const payment_resource: svc.ResourceDefinition = {
  "module": "finance",
  "noun": "payment",
  "plural": "payments",
  "labels": {
    "one": "payment",
    "many": "payments"
  },
  "answers": {
    "one": "payment",
    "many": "payments"
  },
  "type": "Payment",
  "table": "finance_payments",
  "operations": {
    "create": {
      "tool": "finance_record_payment",
      "isCustom": true
    },
    "get": {
      "tool": "finance_get_payment",
      "idField": "payment_id"
    },
    "list": {
      "tool": "finance_list_payments"
    },
    "update": {
      "tool": "finance_update_payment",
      "idField": "payment_id"
    },
    "upsert": {
      "tool": "finance_upsert_payments"
    },
    "summary": {
      "tool": "finance_summarize_payments",
      "isCustom": true
    },
    "export": {
      "tool": "finance_export_payments"
    }
  },
  "fields": {
    "invoice_id": {
      "kind": "reference",
      "column": "invoice_id",
      "label": "Invoice",
      "isRequired": true,
      "access": "create_only",
      "reference": {
        "resource": "finance.invoice",
        "label": "invoice",
        "table": "finance_invoices",
        "onDelete": "refuse"
      }
    },
    "amount_cents": {
      "kind": "money",
      "column": "amount_cents",
      "label": "Amount",
      "isRequired": true,
      "access": "create_only",
      "currency": "currency"
    },
    "currency": {
      "kind": "currency",
      "column": "currency",
      "label": "Currency",
      "isRequired": true,
      "access": "read_only"
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "default": "recorded",
      "access": "read_only",
      "values": [
        "recorded",
        "void"
      ]
    },
    "payment_date": {
      "kind": "date",
      "column": "payment_date",
      "label": "Payment date",
      "defaultSql": "current_date",
      "years": [
        1900,
        2199
      ],
      "isOrder": true
    },
    "reference": {
      "kind": "text",
      "column": "reference",
      "label": "Reference",
      "isNullable": true,
      "isSearched": true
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
    "invoice_id": {
      "field": "invoice_id",
      "operator": "="
    },
    "status": {
      "field": "status",
      "operator": "="
    },
    "payment_date": {
      "field": "payment_date",
      "operator": "="
    },
    "payment_date_from": {
      "field": "payment_date",
      "operator": ">="
    },
    "payment_date_to": {
      "field": "payment_date",
      "operator": "<="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    }
  },
  "order": "-created_at",
  "indexes": [
    {
      "name": "finance_payments_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    }
  ],
  "import": {
    "kind": "payments",
    "identity": {
      "name": "reference",
      "compared": [],
      "distinct": [
        "invoice_id",
        "amount_cents",
        "payment_date"
      ]
    }
  },
  "checks": [],
  "summary": {
    "groups": [
      "payment_date",
      "invoice_id",
      "status"
    ],
    "sums": [
      "amount_cents"
    ]
  },
  "events": [
    "created",
    "updated"
  ]
};

type payment_columns = {
  invoice_id: svc.RequiredColumn<Schemas["Payment"]["invoice_id"]>;
  amount_cents: svc.RequiredColumn<Schemas["Payment"]["amount_cents"]>;
  currency: svc.RequiredColumn<Schemas["Payment"]["currency"]>;
  status: svc.DefaultedColumn<Schemas["Payment"]["status"]>;
  payment_date: svc.DefaultedColumn<Schemas["Payment"]["payment_date"]>;
  reference: svc.NullableColumn<Schemas["Payment"]["reference"]>;
  external_id: svc.NullableColumn<Schemas["Payment"]["external_id"]>;
};

const payment_table = svc.tableOf<"finance_payments", payment_columns>(payment_resource);

export { payment_table as payments };
export const paymentRows = svc.resourceRows<typeof payment_table, never, Schemas["finance_summarize_payments:output"]["groups"][number]>(payment_table, payment_resource);
