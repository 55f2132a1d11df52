# yaml-language-server: $schema=../../generated/tool.schema.json
name: artifact_left_behind_list
description: List the deactivated members who left restricted Artifacts behind, with how many. It names no Artifact.
doors: [console]
risk: R0
roles: [owner]
effect: read
input: { type: object }
output:
  type: object
  required: [members]
  properties:
    members:
      type: array
      items:
        type: object
        required: [user_id, email, count]
        properties:
          user_id: { type: string, format: uuid }
          email: { type: string, format: email }
          count: { type: integer, description: How many `artifact_take_over` would make yours. }
page: { items: members }
