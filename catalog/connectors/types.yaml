# yaml-language-server: $schema=../../generated/types.schema.json
McpMark:
  description: >-
    What becomes of a call's card. With `card` it waits for an owner, with `run` it is approved at once, and with
    `preview` it shows the call and sends nothing.
  type: string
  enum: [card, run, preview]

McpServer:
  type: object
  required: [id, slug, host, refreshed_at, created_at]
  properties:
    id: { type: string, format: uuid }
    slug: { type: string, description: The `server` of a call. }
    host: { type: string, description: "Its URL's host. The rest may hold a secret, so only owners see it." }
    refreshed_at: { type: [string, "null"], format: date-time, description: When its tools were last read. }
    created_at: { type: string, format: date-time }

McpServerSettings:
  type: object
  required: [server, url, has_credentials, header, refresh_error]
  properties:
    server: { $ref: "#/McpServer" }
    url: { type: string }
    has_credentials: { type: boolean }
    header: { type: [string, "null"], description: The header that carries them. Null for a bearer token. }
    refresh_error: { type: [string, "null"], description: "Why the last refresh failed, if it did." }

McpCredentials:
  type: object
  required: [secret]
  properties:
    secret: { type: string, minLength: 1, maxLength: 8000 }
    header:
      description: Sends the secret as this header's whole value. Without it, the secret is a bearer token.
      type: string
      minLength: 1
      maxLength: 100

McpTool:
  type: object
  required: [id, server, name, mark, untrusted, description]
  properties:
    id: { type: string, format: uuid }
    server: { type: string, description: The server's slug. }
    name: { type: string }
    mark: { $ref: "#/McpMark" }
    untrusted: { const: true, description: "The name, description and schema are the remote server's words." }
    description: { type: string }
    input_schema:
      description: A JSON Schema of the call's `input`. Left out if it is too large to keep.
      type: object
      additionalProperties: true
