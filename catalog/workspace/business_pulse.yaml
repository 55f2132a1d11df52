# yaml-language-server: $schema=../../generated/tool.schema.json
name: business_pulse
description: >-
  Count what needs attention among approval cards, invoices, work items, prospects and calendar events. It gives numbers only,
  and leaves out each part whose module the member may not use. Days are UTC, and this week runs from Monday
  to Sunday.
scope: workspace.pulse.read
risk: R0
roles: [owner, admin, member]
effect: read
input:
  type: object
output:
  type: object
  required: [pulse]
  properties:
    pulse: { $ref: "types.yaml#/Pulse" }
examples:
  - input: {}
    output: { pulse: { invoices: { overdue: 0, due_within_7_days: 0 }, events: { next_24_hours: 0 } } }
