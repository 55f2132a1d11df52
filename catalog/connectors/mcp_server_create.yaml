# yaml-language-server: $schema=../../generated/tool.schema.json
name: mcp_server_create
description: Register an MCP server. Its credentials are stored encrypted, and never shown again.
doors: [console]
risk: R2
roles: [owner]
effect: write
undo: none
errors: [STATE_CONFLICT]
input:
  type: object
  required: [slug, url]
  properties:
    slug: { type: string, minLength: 1, maxLength: 40 }
    url: { type: string, minLength: 1, maxLength: 2000 }
    credentials: { $ref: "types.yaml#/McpCredentials" }
output: { $ref: "types.yaml#/McpServerSettings" }
