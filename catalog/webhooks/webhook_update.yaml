# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_update
description: Change an endpoint's URL or events. From then on, whoever changed the URL limits what it is sent.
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
    url: { type: string, minLength: 1, maxLength: 2000 }
    events: { type: array, minItems: 1, uniqueItems: true, items: { type: string } }
    take_over: { type: boolean, description: Become the endpoint's member without changing its URL. }
    expected:
      type: object
      description: What the caller last saw. The change is refused if someone has changed one of these since.
      properties:
        url: { type: string }
        events: { type: array, items: { type: string } }
output:
  type: object
  required: [webhook]
  properties:
    webhook: { $ref: "types.yaml#/Webhook" }
