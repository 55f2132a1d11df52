# yaml-language-server: $schema=../../generated/tool.schema.json
name: change_list_in_words
description: >-
  List changes as a person reads them, newest first. It has only the changes that the member may list. A page looks
  through a bounded stretch of the history, so it may be empty and yet have a next one.
doors: [console]
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    record_id:
      { type: string, description: "With the records that are part of it, such as an invoice's payments." }
    since: { type: string, format: date-time }
    until: { type: string, format: date-time }
    key_id: { type: string }
    member_id: { type: string, description: "Only what this member did in person, without a key or a run." }
    run_id: { type: string, description: With the runs that it started. }
    import_id: { type: string }
    undo_id: { type: string }
    conflicts_of: { type: string, description: Only the changes that this undo left. }
    is_undoable: { const: true, description: Only the changes that an undo would try to take back. }
output:
  type: object
  required: [changes]
  properties:
    changes: { type: array, items: { $ref: "types.yaml#/ToldChange" } }
page: { items: changes }
