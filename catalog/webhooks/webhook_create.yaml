# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_create
description: Register an endpoint for some events. Its signing secret is shown once.
doors: [console, operator]
risk: R2
roles: [owner, admin]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [url, events]
  properties:
    url: { type: string, minLength: 1, maxLength: 2000 }
    events: { type: array, minItems: 1, uniqueItems: true, items: { type: string } }
output:
  type: object
  required: [id, secret]
  properties:
    id: { type: string, format: uuid }
    secret: { type: string }
