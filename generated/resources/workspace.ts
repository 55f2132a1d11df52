// Generated from the catalog by `svc generate`. Do not edit.
import * as svc from "svc/internal";
import type { components } from "../schemas.ts";

type Schemas = components["schemas"];

const calendar_event_resource: svc.ResourceDefinition = {
  "module": "workspace",
  "noun": "calendar_event",
  "plural": "calendar_events",
  "labels": {
    "one": "calendar event",
    "many": "calendar events"
  },
  "answers": {
    "one": "event",
    "many": "events"
  },
  "type": "CalendarEvent",
  "table": "workspace_calendar_events",
  "operations": {
    "create": {
      "tool": "calendar_event_create"
    },
    "get": {
      "tool": "calendar_event_get",
      "idField": "event_id"
    },
    "list": {
      "tool": "calendar_event_list"
    },
    "update": {
      "tool": "calendar_event_update",
      "idField": "event_id"
    },
    "upsert": {
      "tool": "calendar_event_upsert"
    },
    "delete": {
      "tool": "calendar_event_delete",
      "idField": "event_id"
    },
    "import": {
      "tool": "calendar_event_import"
    },
    "export": {
      "tool": "calendar_event_export"
    }
  },
  "requires": [
    "crm"
  ],
  "fields": {
    "title": {
      "kind": "text",
      "column": "title",
      "label": "Title",
      "isRequired": true,
      "isSearched": true
    },
    "starts_at": {
      "kind": "time",
      "column": "starts_at",
      "label": "Starts at",
      "isRequired": true,
      "years": [
        1900,
        2199
      ],
      "isOrder": true
    },
    "ends_at": {
      "kind": "time",
      "column": "ends_at",
      "label": "Ends at",
      "isNullable": true,
      "years": [
        1900,
        2199
      ]
    },
    "location": {
      "kind": "text",
      "column": "location",
      "label": "Location",
      "isNullable": true,
      "isSearched": true
    },
    "description": {
      "kind": "text",
      "column": "description",
      "label": "Description",
      "isNullable": true
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "default": "scheduled",
      "values": [
        "scheduled",
        "cancelled"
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
      "computed": "md5(svc_unique_key(\"title\"))::uuid"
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
    "external_id": {
      "field": "external_id",
      "operator": "="
    },
    "since": {
      "field": "starts_at",
      "operator": ">="
    },
    "until": {
      "field": "starts_at",
      "operator": "<"
    }
  },
  "order": "starts_at",
  "indexes": [
    {
      "name": "workspace_calendar_events_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    },
    {
      "name": "workspace_calendar_events_source",
      "on": [
        "_source_id"
      ],
      "where": "source_id is not null",
      "isUnique": true
    },
    {
      "name": "workspace_calendar_events_name_key",
      "on": [
        "_name_key",
        "clientId"
      ]
    },
    {
      "name": "workspace_calendar_events_imported_name",
      "on": [
        "_imported_name"
      ],
      "where": "imported_name <> \"title\""
    }
  ],
  "import": {
    "kind": "calendar_events",
    "identity": {
      "name": "title",
      "compared": [],
      "distinct": [
        "starts_at",
        "ends_at",
        "clientId"
      ]
    }
  },
  "checks": [
    {
      "name": "workspace_calendar_events_times",
      "sql": "ends_at >= starts_at",
      "message": "ends_at must not be before starts_at. To move an event, give both."
    }
  ],
  "events": [
    "created",
    "updated",
    "deleted"
  ]
};

type calendar_event_columns = {
  title: svc.RequiredColumn<Schemas["CalendarEvent"]["title"]>;
  starts_at: svc.RequiredColumn<Schemas["CalendarEvent"]["starts_at"]>;
  ends_at: svc.NullableColumn<Schemas["CalendarEvent"]["ends_at"]>;
  location: svc.NullableColumn<Schemas["CalendarEvent"]["location"]>;
  description: svc.NullableColumn<Schemas["CalendarEvent"]["description"]>;
  status: svc.DefaultedColumn<Schemas["CalendarEvent"]["status"]>;
  clientId: svc.NullableColumn<Schemas["CalendarEvent"]["clientId"]>;
  _source_id: svc.NullableColumn<string>;
  _name_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  _imported_name: svc.NullableColumn<string>;
  external_id: svc.NullableColumn<Schemas["CalendarEvent"]["external_id"]>;
};

const calendar_event_table = svc.tableOf<"workspace_calendar_events", calendar_event_columns>(calendar_event_resource);

export { calendar_event_table as calendarEvents };
export const calendarEventRows = svc.resourceRows<typeof calendar_event_table, never>(calendar_event_table, calendar_event_resource);

const work_item_resource: svc.ResourceDefinition = {
  "module": "workspace",
  "noun": "work_item",
  "plural": "work_items",
  "labels": {
    "one": "work item",
    "many": "work items"
  },
  "answers": {
    "one": "work_item",
    "many": "work_items"
  },
  "type": "WorkItem",
  "table": "workspace_work_items",
  "operations": {
    "create": {
      "tool": "work_item_create"
    },
    "get": {
      "tool": "work_item_get",
      "idField": "work_item_id"
    },
    "list": {
      "tool": "work_item_list"
    },
    "update": {
      "tool": "work_item_update",
      "idField": "work_item_id"
    },
    "upsert": {
      "tool": "work_item_upsert"
    },
    "delete": {
      "tool": "work_item_delete",
      "idField": "work_item_id"
    },
    "summary": {
      "tool": "work_item_summary"
    },
    "import": {
      "tool": "work_item_import"
    },
    "export": {
      "tool": "work_item_export"
    }
  },
  "requires": [
    "crm"
  ],
  "fields": {
    "title": {
      "kind": "text",
      "column": "title",
      "label": "Title",
      "isRequired": true,
      "isSearched": true
    },
    "description": {
      "kind": "text",
      "column": "description",
      "label": "Description",
      "isNullable": true,
      "isSearched": true
    },
    "status": {
      "kind": "text",
      "column": "status",
      "label": "Status",
      "default": "todo",
      "values": [
        "todo",
        "in_progress",
        "done",
        "cancelled"
      ]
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
      "computed": "md5(svc_unique_key(\"title\"))::uuid"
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
    "clientId": {
      "field": "clientId",
      "operator": "="
    },
    "external_id": {
      "field": "external_id",
      "operator": "="
    },
    "status": {
      "field": "status",
      "operator": "=",
      "cases": {
        "open": "status in ('todo', 'in_progress')",
        "overdue": "status in ('todo', 'in_progress') and due_date < current_date"
      }
    },
    "due_by": {
      "field": "due_date",
      "operator": "<="
    }
  },
  "order": "-created_at",
  "indexes": [
    {
      "name": "workspace_work_items_external_id",
      "on": [
        "external_id"
      ],
      "where": "external_id is not null",
      "isUnique": true
    },
    {
      "name": "workspace_work_items_source",
      "on": [
        "_source_id"
      ],
      "where": "source_id is not null",
      "isUnique": true
    },
    {
      "name": "workspace_work_items_name_key",
      "on": [
        "_name_key",
        "clientId"
      ]
    },
    {
      "name": "workspace_work_items_imported_name",
      "on": [
        "_imported_name"
      ],
      "where": "imported_name <> \"title\""
    },
    {
      "name": "workspace_work_items_due",
      "on": [
        "due_date"
      ],
      "where": "status in ('todo', 'in_progress')"
    }
  ],
  "import": {
    "kind": "work_items",
    "identity": {
      "name": "title",
      "compared": [],
      "distinct": [
        "due_date",
        "clientId"
      ]
    }
  },
  "checks": [],
  "summary": {
    "groups": [
      "status",
      "clientId",
      "due_date"
    ],
    "sums": []
  },
  "events": [
    "created",
    "updated",
    "deleted"
  ]
};

type work_item_columns = {
  title: svc.RequiredColumn<Schemas["WorkItem"]["title"]>;
  description: svc.NullableColumn<Schemas["WorkItem"]["description"]>;
  status: svc.DefaultedColumn<Schemas["WorkItem"]["status"]>;
  due_date: svc.NullableColumn<Schemas["WorkItem"]["due_date"]>;
  clientId: svc.NullableColumn<Schemas["WorkItem"]["clientId"]>;
  _source_id: svc.NullableColumn<string>;
  _name_key: svc.ComputedColumn<svc.NullableColumn<string>>;
  _imported_name: svc.NullableColumn<string>;
  external_id: svc.NullableColumn<Schemas["WorkItem"]["external_id"]>;
};

const work_item_table = svc.tableOf<"workspace_work_items", work_item_columns>(work_item_resource);

export { work_item_table as workItems };
export const workItemRows = svc.resourceRows<typeof work_item_table, never, Schemas["work_item_summary:output"]["groups"][number]>(work_item_table, work_item_resource);
