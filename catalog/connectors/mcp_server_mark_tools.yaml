# yaml-language-server: $schema=../../generated/tool.schema.json
name: mcp_server_mark_tools
description: Mark some of a server's tools. `run` approves every later call of that tool in advance.
doors: [console, operator]
risk: R3
roles: [owner]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [id, marks]
  properties:
    id: { type: string }
    marks:
      type: array
      maxItems: 500
      items:
        type: object
        required: [tool_id, mark]
        properties:
          tool_id: { type: string }
          mark: { $ref: "types.yaml#/McpMark" }
          expected:
            $ref: "types.yaml#/McpMark"
            description: The mark that the caller last saw. Nothing is marked if someone has changed it since.
output: { type: object }
