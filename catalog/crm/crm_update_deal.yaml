# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_update_deal
description: Change a deal. Fields that are left out keep their value, and null clears one.
scope: crm.deals.write
risk: R1
roles: [owner, admin, member]
effect: write
errors: [REVISION_CONFLICT, STATE_CONFLICT]
input:
  type: object
  required: [dealId]
  properties:
    dealId: { type: string }
    expected_updated_at:
      type: string
      format: date-time
      description: The `updated_at` that you read. If it has moved since, the change is refused.
    name: { type: string, minLength: 1 }
    status:
      $ref: "types.yaml#/DealStatus"
      description: >-
        `archived` leaves the deal in its stage. Any other status moves it to its pipeline's first stage of that
        type, unless it is in such a stage already.
    clientId: { type: [string, "null"] }
    value_cents: { type: [integer, "null"], minimum: 0, description: In the currency's minor unit. }
    currency:
      {
        type: [string, "null"],
        pattern: "^[A-Za-z]{3}$",
        description: "A three-letter code, in any letter case.",
      }
    close_date:
      { type: [string, "null"], format: date, description: "The day that it closed, or is expected to." }
    details: { $ref: "types.yaml#/DetailsChange" }
output:
  type: object
  required: [deal]
  properties:
    deal: { $ref: "types.yaml#/Deal" }
examples:
  - input: { status: won, value_cents: 260000 }
    from: { dealId: crm_create_deal.deal.id, clientId: crm_create_client.client.id }
    output: { deal: { status: won, value_cents: 260000 } }
