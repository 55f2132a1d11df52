# yaml-language-server: $schema=../../generated/tool.schema.json
name: approval_decide
description: Approve or reject a waiting card.
doors: [console]
risk: R3
roles: [owner]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [approval_id, decision]
  properties:
    approval_id: { type: string }
    decision: { type: string, enum: [approved, rejected] }
    reason: { type: string, maxLength: 1000, description: Shown to the proposer. }
output: { $ref: "types.yaml#/OneApproval" }
