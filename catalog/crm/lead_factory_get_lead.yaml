# yaml-language-server: $schema=../../generated/tool.schema.json
name: lead_factory_get_lead
description: Get one lead.
scope: crm.leads.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [lead_id]
  properties:
    lead_id: { type: string }
output:
  type: object
  required: [lead]
  properties:
    lead: { $ref: "types.yaml#/Lead" }
examples:
  - input: {}
    from: { lead_id: lead_factory_create_lead.lead.id }
    output: { lead: { name: Quayside Cycles } }
