# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_create_pipeline_stage
description: Add a stage to a pipeline, which can have 50 active stages, each with its own name.
scope: crm.pipelines.write
risk: R1
roles: [owner, admin]
effect: write
errors: [STATE_CONFLICT]
input:
  type: object
  required: [pipelineId, name]
  properties:
    pipelineId: { type: string }
    name: { type: string, minLength: 1, maxLength: 200 }
    type: { $ref: "types.yaml#/StageType", default: open }
    win_probability: { $ref: "types.yaml#/WinProbability" }
    position:
      { type: integer, minimum: 0, description: "From 0. Later stages move along. By default, the end." }
output:
  type: object
  required: [stage]
  properties:
    stage: { $ref: "types.yaml#/PipelineStage" }
examples:
  - input: { name: Trial month, position: 1, win_probability: 70 }
    from: { pipelineId: crm_create_pipeline.pipeline.id }
    output: { stage: { name: Trial month, position: 1, is_terminal: false } }
