# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_key_revoke
description: Revoke a key. Revoking it again changes nothing.
doors: [operator]
risk: R2
roles: [owner]
effect: write
input:
  type: object
  required: [id]
  properties:
    id: { type: string, format: uuid }
output:
  type: object
  required: [id, revoked_at]
  properties:
    id: { type: string, format: uuid }
    revoked_at: { type: string, format: date-time }
