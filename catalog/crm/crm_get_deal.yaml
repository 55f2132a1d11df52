# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_get_deal
description: Get one deal.
scope: crm.deals.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [dealId]
  properties:
    dealId: { type: string }
output:
  type: object
  required: [deal]
  properties:
    deal: { $ref: "types.yaml#/Deal" }
examples:
  - input: {}
    from: { dealId: crm_create_deal.deal.id }
    output: { deal: { name: Shopfront signs } }
