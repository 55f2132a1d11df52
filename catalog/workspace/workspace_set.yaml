# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_set
description: Change the workspace's plan or name.
doors: [operator]
risk: R2
roles: [owner]
effect: write
undo: none
input:
  type: object
  minProperties: 1
  properties:
    name: { type: string, minLength: 1, maxLength: 200 }
    plan: { $ref: "types.yaml#/Plan" }
output: { $ref: "types.yaml#/WorkspaceSummary" }
