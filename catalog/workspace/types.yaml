# yaml-language-server: $schema=../../generated/types.schema.json
Role:
  type: string
  enum: [owner, admin, member, viewer]

Plan:
  type: string
  enum: [starter, pro, max, ultra, team, enterprise]

Seat:
  type: string
  enum: [standard, team_plus]

MemberStatus:
  type: string
  enum: [active, inactive]

WorkspaceSummary:
  type: object
  required: [org, name, plan]
  properties:
    org: { type: string, description: The workspace's public reference. }
    name: { type: string }
    plan: { $ref: "#/Plan" }

Member:
  type: object
  required: [id, email, role, status, seat, denied_modules, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    email: { type: string, format: email }
    role: { $ref: "#/Role" }
    status: { $ref: "#/MemberStatus" }
    seat: { $ref: "#/Seat" }
    denied_modules: { type: array, items: { type: string } }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

ApiKey:
  type: object
  required: [id, name, member_id, email, scopes, expires_at, revoked_at, created_at]
  properties:
    id: { type: string, format: uuid }
    name: { type: [string, "null"] }
    member_id: { type: string, format: uuid }
    email: { type: string, format: email }
    scopes: { type: array, items: { type: string } }
    expires_at: { type: [string, "null"], format: date-time }
    revoked_at: { type: [string, "null"], format: date-time }
    created_at: { type: string, format: date-time }

Door:
  description: How a call came in.
  type: string
  enum: [api, first_party, mcp, agent, console, operator]

Outcome:
  description: "`refused` is a 403. `failed` is any error from the tool itself."
  type: string
  enum: [ok, approval_required, refused, failed]

StoredReceipt:
  type: object
  required: [id, tool, risk, at, request_id, member_id, key_id, door, input_hash, outcome, error_code]
  properties:
    id: { type: string, format: uuid }
    tool: { type: string }
    risk: { type: string, enum: [R0, R1, R2, R3] }
    at: { type: string, format: date-time }
    request_id: { type: string, format: uuid }
    member_id: { type: [string, "null"], format: uuid, description: Who called. Null for the operator. }
    key_id: { type: [string, "null"], format: uuid }
    door: { $ref: "#/Door" }
    input_hash:
      type: [string, "null"]
      description: SHA-256 of the input as JSON with sorted keys. Null for a call refused before its body was read.
    outcome: { $ref: "#/Outcome" }
    error_code: { type: [string, "null"] }
