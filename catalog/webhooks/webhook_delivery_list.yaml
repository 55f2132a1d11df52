# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_delivery_list
description: List an endpoint's deliveries with their attempts, newest first.
doors: [console, operator]
risk: R0
roles: [owner, admin]
effect: read
input:
  type: object
  required: [webhook_id]
  properties:
    webhook_id: { type: string }
    id: { type: string, description: Only this delivery. }
    status: { $ref: "types.yaml#/WebhookDeliveryStatus" }
output:
  type: object
  required: [deliveries]
  properties:
    deliveries: { type: array, items: { $ref: "types.yaml#/WebhookDelivery" } }
page: { items: deliveries }
