# yaml-language-server: $schema=../../generated/tool.schema.json
name: prospect_list
description: List prospects, newest first.
scope: crm.prospects.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    view:
      description: >-
        `overview` leaves out the converted and the lost. `waitlist` and `design_partners` go by status, and
        `bookings` and `follow_ups` by flag. By default `all`.
      type: string
      enum: [all, overview, waitlist, bookings, design_partners, follow_ups]
    status:
      description: One of new, waitlist, contacted, qualified, design_partner, converted and lost. Other text matches nothing.
      type: string
    search: { type: string, description: "Text that the name, email or source holds, in any letter case." }
    limit:
      {
        type: integer,
        minimum: 1,
        description: "The most rows to return. By default 50, and never more than 200.",
      }
output:
  type: object
  required: [prospects]
  properties:
    prospects: { type: array, items: { $ref: "types.yaml#/Prospect" } }
page: { items: prospects }
examples:
  - input: { view: follow_ups }
  - input: { status: qualified, search: yoga }
