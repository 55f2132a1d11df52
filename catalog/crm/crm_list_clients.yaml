# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_list_clients
description: List the workspace's clients in stable id order.
scope: crm.clients.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    afterId: { type: string, description: Continue after the client with this id. }
    status: { $ref: "types.yaml#/ClientStatus" }
    search: { type: string, description: "Text that the name holds, in any letter case." }
    limit: { type: integer, minimum: 1, maximum: 200, default: 50, description: The most rows to return. }
output:
  type: object
  required: [clients]
  properties:
    clients: { type: array, items: { $ref: "types.yaml#/Client" } }
page: { items: clients }
examples:
  - input: { status: active, limit: 20 }
