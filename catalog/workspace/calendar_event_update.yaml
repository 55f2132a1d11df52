# yaml-language-server: $schema=../../generated/tool.schema.json
name: calendar_event_update
description: Change or cancel a calendar event. Fields that are left out keep their value, and null clears one.
requires: [crm]
scope: workspace.calendar.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [event_id]
  properties:
    event_id: { type: string }
    title: { type: string, minLength: 1 }
    starts_at: { type: string, format: date-time }
    ends_at: { type: [string, "null"], format: date-time, description: Not before `starts_at`. }
    location: { type: [string, "null"] }
    description: { type: [string, "null"] }
    status: { $ref: "types.yaml#/CalendarEventStatus" }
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
  - input: { status: cancelled }
    from: { event_id: calendar_event_create.event.id, clientId: crm_create_client.client.id }
    output: { event: { status: cancelled } }
