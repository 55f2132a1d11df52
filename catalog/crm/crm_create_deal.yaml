# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_create_deal
description: Add a deal. Its status is the type of its stage.
scope: crm.deals.write
risk: R1
roles: [owner, admin, member]
effect: write
errors: [STATE_CONFLICT]
input:
  type: object
  required: [name]
  properties:
    name: { type: string, minLength: 1 }
    clientId: { type: [string, "null"] }
    stageId: { type: string, description: "By default, the first open stage of the default pipeline." }
    value_cents: { type: [integer, "null"], minimum: 0, description: In the currency's minor unit. }
    currency:
      {
        type: [string, "null"],
        pattern: "^[A-Za-z]{3}$",
        description: "A three-letter code, in any letter case.",
      }
    close_date:
      { type: [string, "null"], format: date, description: "The day that it closed, or is expected to." }
    details: { $ref: "types.yaml#/Details" }
output:
  type: object
  required: [deal]
  properties:
    deal: { $ref: "types.yaml#/Deal" }
examples:
  - input: { name: Shopfront signs, value_cents: 240000, currency: gbp }
    from: { clientId: crm_create_client.client.id }
    output: { deal: { name: Shopfront signs, status: open, currency: GBP } }
  - title: In a chosen stage
    input: { name: Menu reprint }
    from: { stageId: crm_create_pipeline.stages.1.id }
    output: { deal: { status: won } }
