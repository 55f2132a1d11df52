# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_key_list
description: List keys, oldest first, without their tokens. Owners and admins see everyone's, and others their own.
doors: [console, operator]
risk: R0
roles: [owner, admin, member, viewer]
personal: true
effect: read
input:
  type: object
  properties:
    id: { type: string, description: Only this key. }
    is_at_cap: { const: true, description: Only the working keys that are at their cap. }
    revoked_since:
      { type: string, format: date-time, description: Only the keys revoked at or after this time. }
output:
  type: object
  required: [keys]
  properties:
    keys: { type: array, items: { $ref: "types.yaml#/ApiKey" } }
page: { items: keys }
