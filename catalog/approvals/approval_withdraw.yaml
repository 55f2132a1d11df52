# yaml-language-server: $schema=../../generated/tool.schema.json
name: approval_withdraw
description: Take back a waiting card of your own.
doors: [console]
risk: R1
roles: [owner, admin, member]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [approval_id]
  properties:
    approval_id: { type: string }
output: { $ref: "types.yaml#/OneApproval" }
