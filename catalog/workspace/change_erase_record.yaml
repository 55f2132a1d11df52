# yaml-language-server: $schema=../../generated/tool.schema.json
name: change_erase_record
description: Delete a record together with its history, for good. It also takes a record that was deleted earlier.
doors: [operator]
risk: R2
roles: [owner]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [resource, record_id]
  properties:
    resource: { type: string }
    record_id: { type: string }
output:
  type: object
  required: [records, changes]
  properties:
    records: { type: integer, description: The record and those that its deletion took along. }
    changes: { type: integer, description: The changes that went from the history. }
