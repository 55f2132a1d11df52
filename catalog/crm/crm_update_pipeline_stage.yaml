# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_update_pipeline_stage
description: >-
  Change, reorder, archive or restore a stage. Move its deals out before changing its type, and its leads too
  before archiving it. A pipeline always keeps one open stage.
scope: crm.pipelines.write
risk: R1
roles: [owner, admin]
effect: write
errors: [STATE_CONFLICT]
input:
  type: object
  required: [stageId]
  properties:
    stageId: { type: string }
    name: { type: string, minLength: 1, maxLength: 200 }
    type: { $ref: "types.yaml#/StageType" }
    win_probability: { $ref: "types.yaml#/WinProbability" }
    position: { type: integer, minimum: 0, description: From 0. The other stages make room. }
    status: { $ref: "types.yaml#/PipelineStatus" }
output:
  type: object
  required: [stage]
  properties:
    stage: { $ref: "types.yaml#/PipelineStage" }
examples:
  - input: { name: First call, win_probability: 20 }
    from: { stageId: crm_create_pipeline.stages.0.id }
    output: { stage: { name: First call, win_probability: 20 } }
