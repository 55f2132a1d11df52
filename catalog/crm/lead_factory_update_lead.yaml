# yaml-language-server: $schema=../../generated/tool.schema.json
name: lead_factory_update_lead
description: >-
  Change a lead. Fields that are left out keep their value, and null clears one.
  `lead_factory_update_lead_stage` moves it.
scope: crm.leads.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [lead_id]
  properties:
    lead_id: { type: string }
    name: { type: string, minLength: 1 }
    score: { $ref: "types.yaml#/LeadScore" }
    email: { type: [string, "null"], format: email }
    phone: { type: [string, "null"] }
    website: { type: [string, "null"] }
    details: { $ref: "types.yaml#/DetailsChange" }
output:
  type: object
  required: [lead]
  properties:
    lead: { $ref: "types.yaml#/Lead" }
examples:
  - input: { score: 85, website: null }
    from: { lead_id: lead_factory_create_lead.lead.id }
    output: { lead: { score: 85, website: null } }
