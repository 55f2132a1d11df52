# yaml-language-server: $schema=../../generated/tool.schema.json
name: work_item_create
description: Add something to be done.
requires: [crm]
scope: workspace.work_items.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [title]
  properties:
    title: { type: string, minLength: 1 }
    description: { type: [string, "null"] }
    status: { $ref: "types.yaml#/WorkItemStatus", default: todo }
    due_date:
      {
        type: [string, "null"],
        format: date,
        description: "The item is overdue once this day has ended, in UTC.",
      }
    clientId:
      {
        type: [string, "null"],
        description: The client that it is for. Setting it takes access to the crm module.,
      }
output:
  type: object
  required: [work_item]
  properties:
    work_item: { $ref: "types.yaml#/WorkItem" }
examples:
  - input: { title: Send the sign proofs, due_date: "2026-08-14" }
    from: { clientId: crm_create_client.client.id }
    output: { work_item: { title: Send the sign proofs, status: todo } }
