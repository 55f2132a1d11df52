# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_get
description: Get one endpoint, without its secret.
doors: [console, operator]
risk: R0
roles: [owner, admin]
effect: read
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
