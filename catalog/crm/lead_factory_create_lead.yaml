# yaml-language-server: $schema=../../generated/tool.schema.json
name: lead_factory_create_lead
description: Add one lead, in no pipeline yet. It contacts nobody.
scope: crm.leads.write
risk: R1
roles: [owner, admin, member]
effect: write
errors: [STATE_CONFLICT]
input:
  type: object
  required: [name]
  properties:
    name: { type: string, minLength: 1 }
    score: { $ref: "types.yaml#/LeadScore", default: 0 }
    email: { type: [string, "null"], format: email }
    phone: { type: [string, "null"] }
    website: { type: [string, "null"] }
    run_id: { type: string, description: A running batch to add it to. }
    details: { $ref: "types.yaml#/Details" }
output:
  type: object
  required: [lead]
  properties:
    lead: { $ref: "types.yaml#/Lead" }
examples:
  - input: { name: Quayside Cycles, score: 72, website: cycles.example.com }
    from: { run_id: lead_factory_create_run.run.id }
    output: { lead: { name: Quayside Cycles, score: 72, stage_id: null } }
