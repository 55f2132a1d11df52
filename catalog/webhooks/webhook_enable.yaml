# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_enable
description: Send new events to a disabled endpoint again.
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
