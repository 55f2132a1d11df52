# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_list_pipeline_stages
description: >-
  List the active stages, pipeline by pipeline and each in its order. A stage's id is the `stageId` that
  `crm_move_deal_stage` takes.
scope: crm.pipelines.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    pipelineId: { type: string, description: Only this pipeline's stages. }
output:
  type: object
  required: [stages]
  properties:
    stages: { type: array, items: { $ref: "types.yaml#/PipelineStage" } }
page: { items: stages }
examples:
  - input: {}
    from: { pipelineId: crm_create_pipeline.pipeline.id }
    output: { stages: [{ name: Talking }, { name: Signed }, { name: Declined }] }
