# yaml-language-server: $schema=../../generated/tool.schema.json
name: tool_search
description: >-
  Find the tools that you may call, by what they do. In a run, those found are offered with their inputs in the next
  step.
scope: none
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [query]
  properties:
    query: { type: string, maxLength: 512, description: "A few words, such as `list overdue invoices`." }
output:
  type: object
  required: [tools]
  properties:
    tools:
      description: The best matches first.
      type: array
      maxItems: 8
      items:
        type: object
        required: [name, description, effect]
        properties:
          name: { type: string }
          description: { type: string }
          effect: { type: string, enum: [read, write, propose] }
examples:
  - input: { query: list overdue invoices }
