# yaml-language-server: $schema=../../generated/resource.schema.json
resource: lead_run
description: One batch of scored leads.
scope: crm.leads
label: Lead Factory run
answers: { one: run, many: runs }
id_field: run_id
fields:
  name: { type: string, required: true, search: true }
  source: { type: string, description: Where the batch came from., search: true }
  status: { $ref: "types.yaml#/LeadRunStatus", required: true, filter: true }
  lead_counts: { $ref: "types.yaml#/LeadCounts", required: true, computed: true }
events: [created, updated, deleted]
operations:
  create:
    name: lead_factory_create_run
    description: >-
      Record a batch of scored leads as a Lead Factory run. Give the leads here, or leave the run running and add
      them with `lead_factory_create_lead`. It searches for nothing and contacts nobody.
    handler: custom
    input:
      status:
        $ref: "types.yaml#/LeadRunStatus"
        description: By default `completed` if `leads` is given, or else `running`.
      leads: { type: array, maxItems: 1000, items: { $ref: "types.yaml#/NewLead" } }
    emits: [lead.created]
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
      - title: A batch that came to nothing
        input: { name: Winter market, status: failed }
  get:
    name: lead_factory_get_run
    description: Get one Lead Factory run, with the counts of its leads.
    handler: custom
    examples:
      - input: {}
        from: { run_id: lead_factory_create_lead.lead.run_id }
        output: { run: { name: Harbour shops, lead_counts: { total: 1 } } }
  list:
    name: lead_factory_list_runs
    description: List Lead Factory runs, newest first, with the counts of their leads.
    handler: custom
    order: -created_at
    input:
      limit:
        type: integer
        minimum: 1
        description: The most rows to return. By default 50, and never more than 200.
  update:
    name: lead_factory_update_run
    description: >-
      Change, finish or reopen a Lead Factory run. Fields that are left out keep their value, and null clears one.
    handler: custom
    examples:
      - input: { status: completed }
        from: { run_id: lead_factory_create_run.run.id }
        output: { run: { status: completed } }
  # Only a new run takes `leads`, so an upsert would pass over those of a run that exists.
  upsert: false
  delete:
    name: lead_factory_delete_run
    description: Delete a Lead Factory run that has no leads, and answer what it held.
    scope: crm.leads.delete
    roles: [owner, admin]
    handler: custom
    examples: [{ input: {}, from: { run_id: "lead_factory_create_run[2].run.id" } }]
  import: false
  export: false
