# yaml-language-server: $schema=../../generated/tool.schema.json
name: lead_factory_list_leads
description: List leads, highest score first.
scope: crm.leads.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    run_id: { type: string, description: Only the leads of this Lead Factory run. }
    limit:
      {
        type: integer,
        minimum: 1,
        description: "The most rows to return. By default 50, and never more than 200.",
      }
output:
  type: object
  required: [leads]
  properties:
    leads: { type: array, items: { $ref: "types.yaml#/Lead" } }
page: { items: leads }
examples:
  - input: { limit: 10 }
    from: { run_id: lead_factory_create_lead.lead.run_id }
    output: { leads: [{ name: Quayside Cycles }] }
