# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_get_pipeline
description: Get one pipeline. `crm_list_pipeline_stages` gives its stages.
scope: crm.pipelines.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [pipelineId]
  properties:
    pipelineId: { type: string }
output:
  type: object
  required: [pipeline]
  properties:
    pipeline: { $ref: "types.yaml#/Pipeline" }
examples:
  - input: {}
    from: { pipelineId: crm_create_pipeline.pipeline.id }
    output: { pipeline: { name: Retainers } }
