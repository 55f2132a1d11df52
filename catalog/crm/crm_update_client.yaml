# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_update_client
description: Change a client. Fields that are left out keep their value.
scope: crm.clients.write
risk: R1
roles: [owner, admin, member]
effect: write
errors: [REVISION_CONFLICT]
input:
  type: object
  required: [clientId]
  properties:
    clientId: { type: string }
    expected_updated_at:
      type: string
      format: date-time
      description: The `updated_at` that you read. If it has moved since, the change is refused.
    name: { type: string, minLength: 1 }
    status: { $ref: "types.yaml#/ClientStatus" }
    details: { $ref: "types.yaml#/DetailsChange" }
output:
  type: object
  required: [client]
  properties:
    client: { $ref: "types.yaml#/Client" }
examples:
  - input: { status: archived }
    from: { clientId: crm_create_client.client.id }
    output: { client: { name: Alder Street Bakery, status: archived } }
