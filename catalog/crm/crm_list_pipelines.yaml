# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_list_pipelines
description: List pipelines, oldest first.
scope: crm.pipelines.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    includeArchived: { type: boolean, default: false, description: List archived pipelines too. }
output:
  type: object
  required: [pipelines]
  properties:
    pipelines: { type: array, items: { $ref: "types.yaml#/Pipeline" } }
page: { items: pipelines }
examples:
  - input: {}
    output: { pipelines: [{ name: Sales, is_default: true }] }
