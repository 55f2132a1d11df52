# yaml-language-server: $schema=../../generated/tool.schema.json
name: calendar_event_list
description: List calendar events in the order that they start.
requires: [crm]
scope: workspace.calendar.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    since: { type: string, format: date-time, description: Only events that start at or after this time. }
    until: { type: string, format: date-time, description: Only events that start before this time. }
    status: { $ref: "types.yaml#/CalendarEventStatus" }
    clientId: { type: string, description: Only this client's events. }
output:
  type: object
  required: [events]
  properties:
    events: { type: array, items: { $ref: "types.yaml#/CalendarEvent" } }
page: { items: events }
examples:
  - input: { since: "2026-08-10T00:00:00Z", until: "2026-08-17T00:00:00Z" }
    from: { clientId: calendar_event_create.event.clientId }
    output: { events: [{ title: Site visit }] }
