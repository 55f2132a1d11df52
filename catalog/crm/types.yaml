# yaml-language-server: $schema=../../generated/types.schema.json
ClientStatus:
  type: string
  enum: [active, prospect, inactive, archived]

Details:
  description: Free-form facts. The clamp leaves them out whole rather than shorten them.
  type: object
  additionalProperties: true

DetailsChange:
  description: >-
    The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay.
    Null in place of the object removes them all.
  type: [object, "null"]
  additionalProperties: true

Client:
  type: object
  required: [id, name, status, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    name: { type: string }
    status: { $ref: "#/ClientStatus" }
    details: { $ref: "#/Details" }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

DealStatus:
  description: The type of the deal's stage, unless the deal is archived.
  type: string
  enum: [open, won, lost, archived]

Deal:
  type: object
  required:
    [
      id,
      name,
      status,
      clientId,
      pipelineId,
      stageId,
      value_cents,
      currency,
      close_date,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: string, format: uuid }
    name: { type: string }
    status: { $ref: "#/DealStatus" }
    clientId: { type: [string, "null"], format: uuid }
    pipelineId: { type: string, format: uuid }
    stageId: { type: string, format: uuid }
    value_cents: { type: [integer, "null"], description: In the currency's minor unit. }
    currency: { type: [string, "null"] }
    close_date: { type: [string, "null"], format: date }
    details: { $ref: "#/Details" }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

PipelineStatus:
  description: Nothing can enter an archived pipeline or stage.
  type: string
  enum: [active, archived]

Pipeline:
  type: object
  required: [id, name, type, status, is_default, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    name: { type: string }
    type: { type: string, description: A label for what the pipeline is used for. }
    status: { $ref: "#/PipelineStatus" }
    is_default: { type: boolean, description: True for exactly one pipeline of a workspace. }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

StageType:
  description: The status that a deal has while it is in the stage.
  type: string
  enum: [open, won, lost]

PipelineStage:
  type: object
  required:
    [id, pipelineId, name, position, type, win_probability, is_terminal, status, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    pipelineId: { type: string, format: uuid }
    name: { type: string }
    position: { type: integer, description: "Its place among the pipeline's active stages, from 0." }
    type: { $ref: "#/StageType" }
    win_probability: { type: [integer, "null"], description: In percent. }
    is_terminal: { type: boolean, description: True for a won or lost stage. }
    status: { $ref: "#/PipelineStatus" }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

WinProbability:
  description: In percent. By default 100 for a won stage, 0 for a lost one, and null for an open one.
  type: [integer, "null"]
  minimum: 0
  maximum: 100

NewStage:
  type: object
  required: [name]
  properties:
    name: { type: string, minLength: 1, maxLength: 200 }
    type: { $ref: "#/StageType", default: open }
    win_probability: { $ref: "#/WinProbability" }

LeadScore:
  description: How promising the lead is. Higher is better.
  type: integer
  minimum: 0
  maximum: 100

NewLead:
  type: object
  required: [name]
  properties:
    name: { type: string, minLength: 1 }
    score: { $ref: "#/LeadScore", default: 0 }
    email: { type: [string, "null"], format: email }
    phone: { type: [string, "null"] }
    website: { type: [string, "null"] }
    details: { $ref: "#/Details" }

Lead:
  description: A business that might become a client.
  type: object
  required: [id, name, score, email, phone, website, run_id, pipeline_id, stage_id, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    name: { type: string }
    score: { $ref: "#/LeadScore" }
    email: { type: [string, "null"], format: email }
    phone: { type: [string, "null"] }
    website: { type: [string, "null"] }
    run_id: { type: [string, "null"], format: uuid, description: The Lead Factory run that brought it in. }
    pipeline_id:
      { type: [string, "null"], format: uuid, description: Null until the lead is moved to a stage. }
    stage_id: { type: [string, "null"], format: uuid }
    details: { $ref: "#/Details" }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

LeadRunStatus:
  description: Only a running batch takes more leads.
  type: string
  enum: [running, completed, failed]

LeadCounts:
  description: A run's leads as they stand now, by the type of their stage. A lead in no stage counts in `total` only.
  type: object
  required: [total, open, won, lost]
  properties:
    total: { type: integer }
    open: { type: integer }
    won: { type: integer }
    lost: { type: integer }

LeadRun:
  description: One batch of scored leads.
  type: object
  required: [id, name, source, status, lead_counts, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    name: { type: string }
    source: { type: [string, "null"] }
    status: { $ref: "#/LeadRunStatus" }
    lead_counts: { $ref: "#/LeadCounts" }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

ProspectStatus:
  type: string
  enum: [new, waitlist, contacted, qualified, design_partner, converted, lost]

Prospect:
  description: Someone who has shown interest.
  type: object
  required: [id, name, email, status, source, booked, follow_up, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    name: { type: string }
    email: { type: [string, "null"], format: email }
    status: { $ref: "#/ProspectStatus" }
    source: { type: [string, "null"] }
    booked: { type: boolean, description: A meeting is booked. }
    follow_up: { type: boolean, description: Someone should get back to them. }
    details: { $ref: "#/Details" }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

ProspectStats:
  type: object
  required: [total, booked, follow_up, by_status, by_source]
  properties:
    total: { type: integer }
    booked: { type: integer }
    follow_up: { type: integer }
    by_status:
      type: object
      required: [new, waitlist, contacted, qualified, design_partner, converted, lost]
      properties:
        new: { type: integer }
        waitlist: { type: integer }
        contacted: { type: integer }
        qualified: { type: integer }
        design_partner: { type: integer }
        converted: { type: integer }
        lost: { type: integer }
    by_source:
      description: Largest first. Prospects without a source count under null.
      type: array
      items:
        type: object
        required: [source, count]
        properties:
          source: { type: [string, "null"] }
          count: { type: integer }
