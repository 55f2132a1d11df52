# yaml-language-server: $schema=../../generated/tool.schema.json
name: brief_save
description: Change the Brief at once, as an owner in its editor.
doors: [console]
risk: R1
roles: [owner]
effect: write
undo: none
errors: [REVISION_CONFLICT]
input: { $ref: "types.yaml#/BriefEdit" }
output: { $ref: "types.yaml#/OneBrief" }
