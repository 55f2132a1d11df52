# yaml-language-server: $schema=../../generated/types.schema.json
ViewDataScope:
  description: >-
    What a view shows: shipments that you send it, the Artifacts that the whole workspace sees, clients and deals,
    invoices, or work items.
  type: string
  enum: [shipment_tracking, knowledge_overview, crm_overview, finance_summary, project_status]

ViewStatus: { type: string, enum: [draft, published, archived] }

ViewPlacement: { type: string, enum: [generated, dashboard] }

ViewOrigin:
  description: >-
    `ai` was written by a model. The others come from the data scope's template: `human` when the view was made, and
    `remix` when it was refreshed.
  type: string
  enum: [ai, human, remix]

CustomView:
  description: A view is also an Artifact, with the same id. Lists leave out the members from `content_version` on.
  type: object
  required:
    [
      id,
      name,
      prompt_excerpt,
      data_scope,
      status,
      locked,
      placement,
      version,
      published_version,
      owner_user_id,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: string, format: uuid }
    name: { type: string }
    prompt_excerpt: { type: string, description: The first 300 characters of its prompt. }
    data_scope: { $ref: "#/ViewDataScope" }
    status: { $ref: "#/ViewStatus" }
    locked: { type: boolean, description: It cannot be shared until it is first published. }
    placement: { $ref: "#/ViewPlacement" }
    version: { type: integer, description: "The latest version, from 1." }
    published_version: { type: [integer, "null"], description: Any later version is a draft. }
    owner_user_id: { type: string, format: uuid }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }
    content_version: { type: integer, description: The version that the members below describe. }
    origin: { $ref: "#/ViewOrigin" }
    producing_model: { type: [string, "null"], description: Null for a view built from a template. }
    content_hash: { type: string }
    content_withheld:
      type: string
      description: >-
        Why there is no `content`: this is a draft, and you lack a scope that reads its data, or it names an Artifact
        that is no longer open to all.
    content:
      type: string
      description: >-
        A whole HTML document with no script, form, link or request. If it is too long it is left out; read the
        `continuation`.
      x-svc-whole: true

OneView:
  type: object
  required: [view]
  properties:
    view: { $ref: "#/CustomView" }

CustomViewVersion:
  type: object
  required:
    [
      id,
      custom_view_id,
      number,
      origin,
      producing_model,
      content_hash,
      author_user_id,
      published_at,
      created_at,
    ]
  properties:
    id: { type: string, format: uuid }
    custom_view_id: { type: string, format: uuid }
    number: { type: integer, description: From 1. }
    origin: { $ref: "#/ViewOrigin" }
    producing_model: { type: [string, "null"], description: Null for a version built from a template. }
    content_hash: { type: string, description: "The SHA-256 of `content` as UTF-8, in hex." }
    author_user_id: { type: string, format: uuid }
    published_at: { type: [string, "null"], format: date-time, description: Null if it never was. }
    created_at: { type: string, format: date-time }

ShipmentValue: { type: [string, number, "null"] }

Shipment:
  description: Values are shown as they are given. Null and blank mean unknown.
  type: object
  required: [key]
  properties:
    key: { type: [string, number], description: "Your own name for it, unique in the list." }
    status: { $ref: "#/ShipmentValue" }
    reference: { $ref: "#/ShipmentValue" }
    carrier: { $ref: "#/ShipmentValue" }
    tracking_number: { $ref: "#/ShipmentValue" }
    origin: { $ref: "#/ShipmentValue" }
    destination: { $ref: "#/ShipmentValue" }
    eta: { $ref: "#/ShipmentValue" }
    shipped_at: { $ref: "#/ShipmentValue" }
    delivered_at: { $ref: "#/ShipmentValue" }
    updated_at: { $ref: "#/ShipmentValue" }
    progress_percent: { $ref: "#/ShipmentValue", description: A number is drawn as a bar from 0 to 100. }
