# yaml-language-server: $schema=../../generated/tool.schema.json
name: mcp_server_get
description: Show a server's settings, less its credentials.
doors: [console]
risk: R0
roles: [owner]
effect: read
input:
  type: object
  required: [id]
  properties:
    id: { type: string }
output: { $ref: "types.yaml#/McpServerSettings" }
