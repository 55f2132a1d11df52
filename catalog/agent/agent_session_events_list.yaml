# yaml-language-server: $schema=../../generated/tool.schema.json
name: agent_session_events_list
description: >-
  List what has happened in a session, in order. Poll it with the last `next_after_seq`. It takes every scope that the
  session's runs had.
scope: sessions.sessions.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [session_id]
  properties:
    session_id: { type: string }
    after_seq:
      description: Only later events. By default, all.
      oneOf: [{ type: string, pattern: "^[0-9]{1,15}$" }, { type: integer, minimum: 0 }]
    limit: { type: integer, minimum: 1, default: 100 }
output:
  type: object
  required: [events, next_after_seq]
  properties:
    events: { type: array, items: { $ref: "types.yaml#/SessionEvent" } }
    next_after_seq:
      { type: string, pattern: "^[0-9]+$", description: "The last event's `seq`, or with none your own." }
    content_withheld: { $ref: "types.yaml#/RunContentWithheld" }
page: { items: events }
examples:
  - input: { after_seq: 0 }
    from: { session_id: agent_session_turn_start.session_id }
