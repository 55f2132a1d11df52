# yaml-language-server: $schema=../../generated/tool.schema.json
name: prospect_get
description: Get one prospect.
scope: crm.prospects.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [prospect_id]
  properties:
    prospect_id: { type: string }
output:
  type: object
  required: [prospect]
  properties:
    prospect: { $ref: "types.yaml#/Prospect" }
examples:
  - input: {}
    from: { prospect_id: prospect_create.prospect.id }
    output: { prospect: { name: Saltmarsh Yoga } }
