# yaml-language-server: $schema=../../generated/tool.schema.json
name: mcp_server_refresh
description: Ask a server for its tools. If it cannot be asked, the known ones stay and `refresh_error` says why.
doors: [console]
risk: R2
roles: [owner]
effect: write
undo: none
staged: true
errors: [STATE_CONFLICT]
input:
  type: object
  required: [id]
  properties:
    id: { type: string }
output:
  type: object
  required: [refresh_error, unmarked]
  properties:
    refresh_error: { type: [string, "null"] }
    unmarked:
      description: Tools that were marked `run` and have changed, so that they need a card again.
      type: array
      items: { type: string }
