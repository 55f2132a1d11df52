# yaml-language-server: $schema=../../generated/module.schema.json
description: Other MCP servers, and calls to their tools.
packages:
  - "@modelcontextprotocol/client"
