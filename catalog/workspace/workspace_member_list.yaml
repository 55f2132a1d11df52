# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_member_list
description: List the workspace's members, oldest first.
doors: [operator]
risk: R0
roles: [owner]
effect: read
input: { type: object }
output:
  type: object
  required: [members]
  properties:
    members: { type: array, items: { $ref: "types.yaml#/Member" } }
page: { items: members }
