# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_create
description: Make a workspace with its first owner and a default pipeline.
doors: [operator]
risk: R2
roles: [owner]
effect: write
undo: none
input:
  type: object
  required: [name, owner]
  properties:
    name: { type: string, minLength: 1, maxLength: 200 }
    owner: { type: string, format: email }
    plan: { $ref: "types.yaml#/Plan", default: enterprise }
output: { $ref: "types.yaml#/WorkspaceSummary" }
