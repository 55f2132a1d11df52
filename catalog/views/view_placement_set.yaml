# yaml-language-server: $schema=../../generated/tool.schema.json
name: view_placement_set
description: Pin a Custom View to the workspace's dashboard, or unpin it.
doors: [console]
risk: R1
roles: [owner, admin, member]
effect: write
undo: full
errors: [STATE_CONFLICT]
input:
  type: object
  required: [id, placement]
  properties:
    id: { type: string }
    placement: { $ref: "types.yaml#/ViewPlacement" }
output: { $ref: "types.yaml#/OneView" }
