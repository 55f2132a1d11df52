# yaml-language-server: $schema=../../generated/tool.schema.json
name: lead_factory_create_run
description: >-
  Record a batch of scored leads as a Lead Factory run. Give the leads here, or leave the run running and add
  them with `lead_factory_create_lead`. It searches for nothing and contacts nobody.
scope: crm.leads.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [name]
  properties:
    name: { type: string, minLength: 1 }
    source: { type: [string, "null"], description: Where the batch came from. }
    status:
      {
        $ref: "types.yaml#/LeadRunStatus",
        description: "By default `completed` if `leads` is given, or else `running`.",
      }
    leads: { type: array, maxItems: 1000, items: { $ref: "types.yaml#/NewLead" } }
output:
  type: object
  required: [run]
  properties:
    run: { $ref: "types.yaml#/LeadRun" }
examples:
  - title: A batch to fill later
    input: { name: Harbour shops }
    output: { run: { status: running, lead_counts: { total: 0 } } }
  - title: A whole batch
    input:
      name: Spring trade fair
      source: Exhibitor list
      leads: [{ name: Tern Ceramics, score: 81 }, { name: Old Ropery Books, score: 55 }]
    output: { run: { status: completed, lead_counts: { total: 2 } } }
