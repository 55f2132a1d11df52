# yaml-language-server: $schema=../../generated/tool.schema.json
name: change_list_activity
description: >-
  Sum up the history in words, newest first, with one entry for each run, import and undo, and for each spell of work by
  a key or a person. It has only the changes that the member may list. A page looks through a bounded stretch of the
  history, so it may be empty and yet have a next one.
doors: [console]
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    since: { type: string, format: date-time }
    until: { type: string, format: date-time }
    key_id: { type: string }
    member_id: { type: string, description: "Only what this member did in person, without a key or a run." }
    kind: { type: string, enum: [key, run, import, undo, member], description: Only authors of this kind. }
output:
  type: object
  required: [entries]
  properties:
    entries:
      type: array
      items:
        type: object
        required: [author, deeds, changes, first_at, last_at, state, is_cut, samples]
        properties:
          author: { $ref: "types.yaml#/ChangeAuthor" }
          deeds: { type: string, description: Such as `edited 200 clients and recorded 1 payment`. }
          changes: { type: integer }
          first_at: { type: string, format: date-time }
          last_at: { type: string, format: date-time }
          state: { $ref: "types.yaml#/UndoState" }
          is_cut: { type: boolean, description: The page's stretch ends in the middle of it. }
          receipt_ids:
            description: "The calls, unless a key, run, import or undo made them."
            type: array
            maxItems: 200
            items: { type: string, format: uuid }
          samples: { type: array, maxItems: 4, items: { $ref: "types.yaml#/ToldChange" } }
page: { items: entries }
