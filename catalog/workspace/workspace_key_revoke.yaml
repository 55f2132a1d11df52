# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_key_revoke
description: >-
  Revoke a key that you can list. An owner's key takes an owner. Revoking it again changes nothing.
doors: [console, operator]
risk: R2
roles: [owner, admin, member, viewer]
personal: true
effect: write
undo: none
emits: [run.completed]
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
