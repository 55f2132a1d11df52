# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_get_client
description: Get one client.
scope: crm.clients.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [clientId]
  properties:
    clientId: { type: string }
output:
  type: object
  required: [client]
  properties:
    client: { $ref: "types.yaml#/Client" }
examples:
  - input: {}
    from: { clientId: crm_create_client.client.id }
    output: { client: { name: Alder Street Bakery } }
