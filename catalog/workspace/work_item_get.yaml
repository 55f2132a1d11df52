# yaml-language-server: $schema=../../generated/tool.schema.json
name: work_item_get
description: Get one work item.
requires: [crm]
scope: workspace.work_items.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [work_item_id]
  properties:
    work_item_id: { type: string }
output:
  type: object
  required: [work_item]
  properties:
    work_item: { $ref: "types.yaml#/WorkItem" }
examples:
  - input: {}
    from: { work_item_id: work_item_create.work_item.id }
    output: { work_item: { title: Send the sign proofs } }
