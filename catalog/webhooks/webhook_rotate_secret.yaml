# yaml-language-server: $schema=../../generated/tool.schema.json
name: webhook_rotate_secret
description: Give an endpoint a new signing secret, which is shown once.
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
    overlap:
      description: Whether the old secret also signs for 24 hours. Without that, every earlier secret ends now.
      type: boolean
      default: true
output:
  type: object
  required: [id, secret]
  properties:
    id: { type: string, format: uuid }
    secret: { type: string }
