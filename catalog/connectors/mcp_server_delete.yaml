# yaml-language-server: $schema=../../generated/tool.schema.json
name: mcp_server_delete
description: Remove a server, with its credentials and marks.
doors: [console, operator]
risk: R2
roles: [owner]
effect: write
undo: none
input:
  type: object
  required: [id]
  properties:
    id: { type: string }
output:
  type: object
  required: [id]
  properties:
    id: { type: string, format: uuid }
