# yaml-language-server: $schema=../../generated/tool.schema.json
name: calendar_event_create
description: Put an event in the workspace's calendar. It invites nobody.
requires: [crm]
scope: workspace.calendar.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [title, starts_at]
  properties:
    title: { type: string, minLength: 1 }
    starts_at: { type: string, format: date-time }
    ends_at: { type: [string, "null"], format: date-time, description: Not before `starts_at`. }
    location: { type: [string, "null"] }
    description: { type: [string, "null"] }
    status: { $ref: "types.yaml#/CalendarEventStatus", default: scheduled }
    clientId:
      {
        type: [string, "null"],
        description: The client that it is for. Setting it takes access to the crm module.,
      }
output:
  type: object
  required: [event]
  properties:
    event: { $ref: "types.yaml#/CalendarEvent" }
examples:
  - input: { title: Site visit, starts_at: "2026-08-13T10:00:00+01:00", ends_at: "2026-08-13T11:00:00+01:00" }
    from: { clientId: crm_create_client.client.id }
    output: { event: { status: scheduled, starts_at: "2026-08-13T09:00:00.000Z" } }
