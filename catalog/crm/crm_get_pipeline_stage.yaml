# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_get_pipeline_stage
description: Get one stage, even an archived one.
scope: crm.pipelines.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [stageId]
  properties:
    stageId: { type: string }
output:
  type: object
  required: [stage]
  properties:
    stage: { $ref: "types.yaml#/PipelineStage" }
examples:
  - input: {}
    from: { stageId: crm_create_pipeline.stages.1.id }
    output: { stage: { name: Signed, type: won, is_terminal: true } }
