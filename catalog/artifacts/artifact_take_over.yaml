# yaml-language-server: $schema=../../generated/tool.schema.json
name: artifact_take_over
description: >-
  Take a deactivated member's place as the owner of their restricted Artifacts. Those with whom they were shared keep
  their access.
doors: [console]
risk: R2
roles: [owner]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [member_id]
  properties:
    member_id: { type: string, format: uuid }
output:
  type: object
  required: [count]
  properties:
    count: { type: integer, description: How many Artifacts became yours. }
