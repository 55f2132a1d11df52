# yaml-language-server: $schema=../../generated/tool.schema.json
name: prospect_create
description: Add a prospect. It contacts nobody.
scope: crm.prospects.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [name]
  properties:
    name: { type: string, minLength: 1 }
    email: { type: [string, "null"], format: email }
    status: { $ref: "types.yaml#/ProspectStatus", default: new }
    source:
      {
        type: [string, "null"],
        minLength: 1,
        maxLength: 200,
        description: "How they found you, such as referral.",
      }
    booked: { type: boolean, default: false, description: A meeting is booked. }
    follow_up: { type: boolean, default: false, description: Someone should get back to them. }
    details: { $ref: "types.yaml#/Details" }
output:
  type: object
  required: [prospect]
  properties:
    prospect: { $ref: "types.yaml#/Prospect" }
examples:
  - input: { name: Saltmarsh Yoga, email: hello@yoga.example.com, source: referral }
    output: { prospect: { name: Saltmarsh Yoga, status: new, booked: false } }
