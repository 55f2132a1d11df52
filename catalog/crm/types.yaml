# yaml-language-server: $schema=../../generated/types.schema.json
ClientStatus:
  type: string
  enum: [active, prospect, inactive, archived]

Details:
  description: Free-form facts. The clamp leaves them out whole rather than shorten them.
  type: object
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
