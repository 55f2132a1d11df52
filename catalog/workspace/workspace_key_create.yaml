# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_key_create
description: >-
  Mint a key. Only its hash is stored, so the token is shown once. The operator may name any member, and a
  member only themselves.
doors: [console, operator]
risk: R2
roles: [owner, admin, member, viewer]
personal: true
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [email, scopes]
  properties:
    email: { type: string, format: email }
    scopes:
      description: "`all` is every scope that the member's role may be granted today."
      anyOf:
        - { const: all }
        - { type: array, minItems: 1, uniqueItems: true, items: { type: string } }
    name: { type: string, minLength: 1, maxLength: 200 }
    write_mode: { $ref: "types.yaml#/KeyWriteMode" }
    hourly_cap: { $ref: "types.yaml#/KeyHourlyCap" }
    expires_at: { type: string, format: date-time }
    expires_in_days: { type: integer, minimum: 1, maximum: 3650, description: In place of `expires_at`. }
output:
  type: object
  required: [id, token]
  properties:
    id: { type: string, format: uuid }
    token: { type: string }
