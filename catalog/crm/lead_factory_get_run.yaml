# yaml-language-server: $schema=../../generated/tool.schema.json
name: lead_factory_get_run
description: Get one Lead Factory run, with the counts of its leads.
scope: crm.leads.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [run_id]
  properties:
    run_id: { type: string }
output:
  type: object
  required: [run]
  properties:
    run: { $ref: "types.yaml#/LeadRun" }
examples:
  - input: {}
    from: { run_id: lead_factory_create_lead.lead.run_id }
    output: { run: { name: Harbour shops, lead_counts: { total: 1 } } }
