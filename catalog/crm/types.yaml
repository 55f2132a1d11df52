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

DealStatus:
  description: The type of the deal's stage, unless the deal is archived.
  type: string
  enum: [open, won, lost, archived]

PipelineStatus:
  description: Nothing can enter an archived pipeline or stage.
  type: string
  enum: [active, archived]

StageType:
  description: The status that a deal has while it is in the stage.
  type: string
  enum: [open, won, lost]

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

ProspectStatus:
  type: string
  enum: [new, waitlist, contacted, qualified, design_partner, converted, lost]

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
