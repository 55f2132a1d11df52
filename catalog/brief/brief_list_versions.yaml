# yaml-language-server: $schema=../../generated/tool.schema.json
name: brief_list_versions
description: List a Brief's versions, newest first.
doors: [console]
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [space]
  properties:
    space: { $ref: "types.yaml#/BriefSpace" }
output:
  type: object
  required: [versions]
  properties:
    versions:
      type: array
      items:
        type: object
        required: [version, author, created_at]
        properties:
          version: { type: integer }
          author: { type: string, format: email, description: Who saved or proposed it. }
          created_at: { type: string, format: date-time }
page: { items: versions }
