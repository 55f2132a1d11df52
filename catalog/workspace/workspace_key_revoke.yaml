# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_key_revoke
description: >-
  Revoke a key, which withdraws its waiting cards and cancels its runs. It must be one that you can list.
  An owner's key takes an owner. Revoking it again changes nothing.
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
  required: [id, revoked_at, withdrawn_cards]
  properties:
    id: { type: string, format: uuid }
    revoked_at: { type: string, format: date-time }
    withdrawn_cards: { type: integer }
