# yaml-language-server: $schema=../../generated/tool.schema.json
name: result_read
description: >-
  Read the whole of an answer that was cut. Start at offset 0, follow `next_offset` until it is null, and join
  the slices: they are that answer's `data` as JSON text. It works for 24 hours, for the member who made the
  call, with a credential that could still make it.
scope: none
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [continuation]
  properties:
    continuation: { type: string, description: The `data.continuation` of the answer that was cut. }
    offset: { type: integer, minimum: 0, default: 0, description: The `next_offset` of the slice before. }
output:
  type: object
  required: [text, next_offset]
  properties:
    untrusted:
      const: true
      description: On every slice of an answer that holds a third party's words, such as a remote MCP server's.
    notice: { type: string, description: "What `untrusted` means, for a reader who has only this slice." }
    text: { type: string }
    next_offset: { type: [integer, "null"] }
examples:
  - title: A continuation that has expired
    input: { continuation: 0198a3c4-7b2e-7c1d-9f60-3e5a8d1b2c47 }
    error: NOT_FOUND
