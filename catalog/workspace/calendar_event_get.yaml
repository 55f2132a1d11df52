# yaml-language-server: $schema=../../generated/tool.schema.json
name: calendar_event_get
description: Get one calendar event.
requires: [crm]
scope: workspace.calendar.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [event_id]
  properties:
    event_id: { type: string }
output:
  type: object
  required: [event]
  properties:
    event: { $ref: "types.yaml#/CalendarEvent" }
examples:
  - input: {}
    from: { event_id: calendar_event_create.event.id }
    output: { event: { title: Site visit } }
