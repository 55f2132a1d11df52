# yaml-language-server: $schema=../../generated/tool.schema.json
name: lead_factory_update_run
description: >-
  Change, finish or reopen a Lead Factory run. Fields that are left out keep their value, and null clears one.
scope: crm.leads.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [run_id]
  properties:
    run_id: { type: string }
    name: { type: string, minLength: 1 }
    source: { type: [string, "null"], description: Where the batch came from. }
    status: { $ref: "types.yaml#/LeadRunStatus" }
output:
  type: object
  required: [run]
  properties:
    run: { $ref: "types.yaml#/LeadRun" }
examples:
  - input: { status: completed }
    from: { run_id: lead_factory_create_run.run.id }
    output: { run: { status: completed } }
