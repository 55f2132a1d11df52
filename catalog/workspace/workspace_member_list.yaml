# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_member_list
description: List the workspace's members, oldest first.
doors: [console, operator]
risk: R0
roles: [owner, admin]
effect: read
input: { type: object }
output:
  type: object
  required: [members, invitations]
  properties:
    members: { type: array, items: { $ref: "types.yaml#/Member" } }
    invitations:
      type: array
      description: One for each invited member whose address is not yet proven.
      items:
        type: object
        required: [member_id, expires_at, accepted_at]
        properties:
          member_id: { type: string, format: uuid }
          expires_at: { type: string, format: date-time }
          accepted_at: { type: [string, "null"], format: date-time }
page: { items: members }
