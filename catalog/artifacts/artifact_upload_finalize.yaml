# yaml-language-server: $schema=../../generated/tool.schema.json
name: artifact_upload_finalize
description: >-
  Hand the uploaded bytes to the scanner. Follow `artifact_upload_status` until the file is `ready` or `failed`.
  Calling it again changes nothing.
scope: files.artifacts.write
risk: R1
roles: [owner, admin, member]
effect: write
undo: full
staged: true
doors: [api, first_party, mcp, console]
errors: [STATE_CONFLICT]
input:
  type: object
  required: [upload_session_id]
  properties:
    upload_session_id: { type: string, format: uuid }
output: { $ref: "types.yaml#/UploadStatus" }
examples:
  - input: {}
    from: { upload_session_id: artifact_upload_presign.upload_session_id }
    output: { phase: processing }
