# yaml-language-server: $schema=../../generated/tool.schema.json
name: work_item_update
description: Change a work item. Fields that are left out keep their value, and null clears one.
requires: [crm]
scope: workspace.work_items.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [work_item_id]
  properties:
    work_item_id: { type: string }
    title: { type: string, minLength: 1 }
    description: { type: [string, "null"] }
    status: { $ref: "types.yaml#/WorkItemStatus" }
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
  - input: { status: done }
    from: { work_item_id: work_item_create.work_item.id, clientId: crm_create_client.client.id }
    output: { work_item: { status: done } }
