# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_create_pipeline
description: Add a pipeline with its stages. No two active pipelines share a name.
scope: crm.pipelines.write
risk: R1
roles: [owner, admin]
effect: write
errors: [STATE_CONFLICT]
input:
  type: object
  required: [name]
  properties:
    name: { type: string, minLength: 1, maxLength: 200 }
    type:
      {
        type: string,
        minLength: 1,
        maxLength: 60,
        default: sales,
        description: A label for what it is used for.,
      }
    is_default:
      { type: boolean, default: false, description: Makes it the default in place of the present one. }
    stages:
      description: In order, and at least one of them open. By default New, Qualified, Proposal, Won and Lost.
      type: array
      minItems: 1
      maxItems: 50
      items: { $ref: "types.yaml#/NewStage" }
output:
  type: object
  required: [pipeline, stages]
  properties:
    pipeline: { $ref: "types.yaml#/Pipeline" }
    stages: { type: array, maxItems: 50, items: { $ref: "types.yaml#/PipelineStage" } }
examples:
  - input:
      name: Retainers
      stages:
        [{ name: Talking, win_probability: 30 }, { name: Signed, type: won }, { name: Declined, type: lost }]
    output: { pipeline: { name: Retainers, status: active, is_default: false } }
