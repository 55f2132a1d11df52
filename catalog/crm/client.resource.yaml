# yaml-language-server: $schema=../../generated/resource.schema.json
resource: client
description: A business or person that you work for.
scope: crm.clients
id_field: clientId
fields:
  name: { type: string, required: true, search: true, order: true }
  status: { $ref: "types.yaml#/ClientStatus", default: active, filter: true }
  details: { $ref: "types.yaml#/Details", merge: true }
  # An import recognises a row by these two.
  _source_id: { type: string, access: hidden }
  _natural_key: { type: string, format: uuid, access: hidden, computed: "md5(lower(name))::uuid" }
filters:
  afterId: { field: id, operator: ">", description: Continue after the client with this id. }
indexes:
  source: { on: [_source_id], unique: true, where: source_id is not null }
  natural: { on: [_natural_key] }
events: [created, updated, deleted]
operations:
  create:
    name: crm_create_client
    description: Add a client. It contacts nobody.
    examples:
      - input: { name: Alder Street Bakery, details: { email: orders@bakery.example.com } }
        output: { client: { name: Alder Street Bakery, status: active } }
      - title: With its id in another system
        input: { name: Tern Ceramics, status: prospect, external_id: C-204 }
  get: { name: crm_get_client }
  list:
    name: crm_list_clients
    description: List the workspace's clients, by default in stable id order.
    examples: [{ input: { status: active, limit: 20 } }]
  update:
    name: crm_update_client
    examples:
      - input: { status: archived }
        from: { clientId: crm_create_client.client.id }
        output: { client: { name: Alder Street Bakery, status: archived } }
  upsert: { name: crm_upsert_clients }
  delete: { name: crm_delete_client, scope: crm.clients.delete, roles: [owner, admin] }
  summary: { name: crm_summarize_clients, group_by: [status], input: { afterId: false } }
