# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_member_invite
description: Add a member, with a link that signs them in once. Given only the address of someone yet to accept, replace their link.
doors: [console]
risk: R2
roles: [owner, admin]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [email]
  properties:
    email: { type: string, format: email }
    role: { $ref: "types.yaml#/Role", description: By default `member`. }
    denied_modules:
      type: array
      uniqueItems: true
      items: { type: string }
      description: The modules that the member may not use. By default, those that an inviting admin lacks.
output:
  type: object
  required: [member, url, expires_at]
  properties:
    member: { $ref: "types.yaml#/Member" }
    url: { type: string, description: "Only its hash is stored, so it is shown once." }
    expires_at: { type: string, format: date-time }
