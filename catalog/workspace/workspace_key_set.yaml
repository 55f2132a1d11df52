# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_key_set
description: Change a key's write mode or hourly cap, from its next call on. What is not given stays.
doors: [console, operator]
risk: R2
roles: [owner]
effect: write
errors: [STATE_CONFLICT]
input:
  type: object
  required: [id]
  properties:
    id: { type: string, format: uuid }
    write_mode: { $ref: "types.yaml#/KeyWriteMode" }
    hourly_cap: { $ref: "types.yaml#/KeyHourlyCap" }
output:
  type: object
  required: [id, write_mode, hourly_cap]
  properties:
    id: { type: string, format: uuid }
    write_mode: { $ref: "types.yaml#/KeyWriteMode" }
    hourly_cap: { $ref: "types.yaml#/KeyHourlyCap" }
