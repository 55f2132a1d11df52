# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_create_client
description: Add a client. It contacts nobody.
scope: crm.clients.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [name]
  properties:
    name: { type: string, minLength: 1 }
    status: { $ref: "types.yaml#/ClientStatus", default: active }
    details: { $ref: "types.yaml#/Details" }
output:
  type: object
  required: [client]
  properties:
    client: { $ref: "types.yaml#/Client" }
examples:
  - input: { name: Alder Street Bakery, details: { email: orders@bakery.example.com } }
    output: { client: { name: Alder Street Bakery, status: active } }
