# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_send_test
description: Send an endpoint a `webhook.test` event, with no retries.
doors: [console, operator]
risk: R2
roles: [owner, admin]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [id]
  properties:
    id: { type: string }
output:
  type: object
  required: [delivery]
  properties:
    delivery: { $ref: "types.yaml#/WebhookDelivery" }
