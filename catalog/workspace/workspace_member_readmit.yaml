# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_member_readmit
description: Make a link that signs in, once, a member who joined by invitation and has not proven their address since.
doors: [console]
risk: R2
roles: [owner]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [email]
  properties:
    email: { type: string, format: email }
output:
  type: object
  required: [url, expires_at]
  properties:
    url: { type: string, description: "Only its hash is stored, so it is shown once." }
    expires_at: { type: string, format: date-time }
