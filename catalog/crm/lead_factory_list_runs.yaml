# yaml-language-server: $schema=../../generated/tool.schema.json
name: lead_factory_list_runs
description: List Lead Factory runs, newest first, with the counts of their leads.
scope: crm.leads.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    limit:
      {
        type: integer,
        minimum: 1,
        description: "The most rows to return. By default 50, and never more than 200.",
      }
output:
  type: object
  required: [runs]
  properties:
    runs: { type: array, items: { $ref: "types.yaml#/LeadRun" } }
page: { items: runs }
examples:
  - input: { limit: 5 }
