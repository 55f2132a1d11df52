# yaml-language-server: $schema=../../generated/tool.schema.json
name: work_item_list
description: List work items, newest first.
requires: [crm]
scope: workspace.work_items.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    status:
      description: "`open` is `todo` or `in_progress`. `overdue` is open and due before today in UTC."
      type: string
      enum: [todo, in_progress, done, cancelled, open, overdue]
    due_by: { type: string, format: date, description: Only items due on or before this day. }
    clientId: { type: string, description: Only this client's items. }
    search: { type: string, description: "Text that the title or description holds, in any letter case." }
output:
  type: object
  required: [work_items]
  properties:
    work_items: { type: array, items: { $ref: "types.yaml#/WorkItem" } }
page: { items: work_items }
examples:
  - input: { status: open }
    from: { clientId: work_item_create.work_item.clientId }
    output: { work_items: [{ title: Send the sign proofs }] }
