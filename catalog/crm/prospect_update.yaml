# yaml-language-server: $schema=../../generated/tool.schema.json
name: prospect_update
description: Change a prospect. Fields that are left out keep their value, and null clears one.
scope: crm.prospects.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [prospect_id]
  properties:
    prospect_id: { type: string }
    name: { type: string, minLength: 1 }
    email: { type: [string, "null"], format: email }
    status: { $ref: "types.yaml#/ProspectStatus" }
    source:
      {
        type: [string, "null"],
        minLength: 1,
        maxLength: 200,
        description: "How they found you, such as referral.",
      }
    booked: { type: boolean }
    follow_up: { type: boolean }
    details: { $ref: "types.yaml#/DetailsChange" }
output:
  type: object
  required: [prospect]
  properties:
    prospect: { $ref: "types.yaml#/Prospect" }
examples:
  - input: { status: contacted, booked: true }
    from: { prospect_id: prospect_create.prospect.id }
    output: { prospect: { status: contacted, booked: true } }
