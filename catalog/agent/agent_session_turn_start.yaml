# yaml-language-server: $schema=../../generated/tool.schema.json
name: agent_session_turn_start
description: >-
  Send the agent a message. It starts a run that knows the session's earlier turns, or, while one is under way, goes
  to that as guidance. Continuing a session takes every scope that its runs had.
scope: sessions.sessions.write
risk: R1
roles: [owner, admin, member]
effect: write
changes_records: false
doors: [api, first_party, mcp, console]
input:
  type: object
  required: [message]
  properties:
    message: { type: string, minLength: 1 }
    session_id: { type: string, description: Leave it out to start a session. }
output:
  type: object
  required: [session_id, run_id, seq, route, replayed]
  properties:
    session_id: { type: string, format: uuid }
    run_id: { type: string, format: uuid }
    seq: { type: string, pattern: "^[0-9]+$", description: The message's own event. }
    route: { type: string, enum: [new_run, guidance] }
    replayed:
      {
        type: boolean,
        description: This is the stored answer to an earlier call with the same Idempotency-Key.,
      }
examples:
  - input: { message: Which invoices are overdue? }
    output: { seq: "1", route: new_run, replayed: false }
  - input: { message: Only those over 500 pounds. }
    from: { session_id: agent_session_turn_start.session_id }
    output: { route: guidance }
