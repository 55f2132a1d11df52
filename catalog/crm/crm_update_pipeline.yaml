# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_update_pipeline
description: >-
  Rename, archive or restore a pipeline, or make it the default. The default pipeline stays active, and stays
  the default until another takes its place.
scope: crm.pipelines.write
risk: R1
roles: [owner, admin]
effect: write
errors: [STATE_CONFLICT]
input:
  type: object
  required: [pipelineId]
  properties:
    pipelineId: { type: string }
    name: { type: string, minLength: 1, maxLength: 200 }
    type: { type: string, minLength: 1, maxLength: 60 }
    status: { $ref: "types.yaml#/PipelineStatus" }
    is_default: { type: boolean }
output:
  type: object
  required: [pipeline]
  properties:
    pipeline: { $ref: "types.yaml#/Pipeline" }
examples:
  - input: { is_default: true }
    from: { pipelineId: crm_create_pipeline.pipeline.id }
    output: { pipeline: { name: Retainers, is_default: true } }
