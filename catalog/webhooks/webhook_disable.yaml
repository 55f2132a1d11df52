# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_disable
description: Stop sending to an endpoint. Its unfinished deliveries fail, and new events are not kept for it.
doors: [console, operator]
risk: R2
roles: [owner, admin]
effect: write
undo: none
input:
  type: object
  required: [id]
  properties:
    id: { type: string }
output:
  type: object
  required: [webhook]
  properties:
    webhook: { $ref: "types.yaml#/Webhook" }
