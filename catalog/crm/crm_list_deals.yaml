# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_list_deals
description: List deals, oldest first.
scope: crm.deals.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    status: { $ref: "types.yaml#/DealStatus" }
    clientId: { type: string, description: Only this client's deals. }
    limit: { type: integer, minimum: 1, maximum: 200, default: 50, description: The most rows to return. }
output:
  type: object
  required: [deals]
  properties:
    deals: { type: array, items: { $ref: "types.yaml#/Deal" } }
page: { items: deals }
examples:
  - input: { status: open }
  - title: One client's deals
    input: {}
    from: { clientId: crm_create_deal.deal.clientId }
    output: { deals: [{ name: Shopfront signs }] }
