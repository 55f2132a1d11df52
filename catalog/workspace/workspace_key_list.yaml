# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_key_list
description: List the workspace's keys, oldest first, without their tokens.
doors: [operator]
risk: R0
roles: [owner]
effect: read
input: { type: object }
output:
  type: object
  required: [keys]
  properties:
    keys: { type: array, items: { $ref: "types.yaml#/ApiKey" } }
page: { items: keys }
