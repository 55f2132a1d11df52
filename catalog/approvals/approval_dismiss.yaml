# yaml-language-server: $schema=../../generated/tool.schema.json
name: approval_dismiss
description: Take a failed, partial or unknown outcome off Home and Approvals. The card keeps its state.
doors: [console]
risk: R1
roles: [owner]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [approval_id]
  properties:
    approval_id: { type: string }
output: { $ref: "types.yaml#/OneApproval" }
