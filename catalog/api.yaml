# yaml-language-server: $schema=../generated/api.schema.json
project: svc
title: svc
version: 2026-08-12
license: MIT
description: |
  Governed tools over one workspace's records. Every call has a scope, a risk class, roles and a receipt.

  Call a tool with `POST /v1/tools/{name}`, a workspace token and a JSON object. Bodies are closed, so a field
  that the tool does not declare is refused by name. Answers are clamped to 11,000 characters: follow
  `next_cursor` for more rows, and `continuation` for anything else that was cut.
breaks:
  - finding: output-enum-widened:ImportKind
    reason: >-
      Any resource can be imported, so `import_get` and `import_list` may answer a kind beyond the first six. The six
      import tools answer the kinds that they did.
