# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_redeliver
description: Send a delivery again now, with the same id and body.
doors: [console, operator]
risk: R2
roles: [owner, admin]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [delivery_id]
  properties:
    delivery_id: { type: string }
output:
  type: object
  required: [delivery]
  properties:
    delivery: { $ref: "types.yaml#/WebhookDelivery" }
