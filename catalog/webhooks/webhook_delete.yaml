# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_delete
description: Delete an endpoint, with its secrets and its deliveries.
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
  required: [id]
  properties:
    id: { type: string, format: uuid }
