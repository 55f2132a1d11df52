# yaml-language-server: $schema=../../generated/tool.schema.json
name: run_propose_envelope
description: >-
  Ask an owner to approve the calling run's envelope. The agent does this itself, before a moonshot starts.
scope: runs.runs.write
risk: R2
roles: [owner, admin, member]
effect: propose
undo: none
doors: [agent]
errors: [STATE_CONFLICT]
input: { type: object }
output:
  type: object
  required: [run_id]
  properties:
    run_id: { type: string, format: uuid }
