# yaml-language-server: $schema=../../generated/tool.schema.json
name: approval_count
description: Count cards by their tool and proposer.
doors: [console]
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  properties:
    only_waiting: { type: boolean }
output:
  type: object
  required: [groups]
  properties:
    groups:
      description: The largest first.
      type: array
      maxItems: 1000
      items:
        type: object
        required: [tool, proposer, email, key_name, count]
        properties:
          tool: { type: string }
          proposer: { type: string, format: uuid, description: "The id of the key, or else of the member." }
          email: { type: string, format: email }
          key_name: { type: [string, "null"], description: Null without a key. }
          count: { type: integer }
