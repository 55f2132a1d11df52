# yaml-language-server: $schema=../../generated/types.schema.json
Role:
  type: string
  enum: [owner, admin, member, viewer]

Plan:
  type: string
  enum: [starter, pro, max, ultra, team, enterprise]

Seat:
  type: string
  enum: [standard, team_plus]

MemberStatus:
  type: string
  enum: [active, inactive]

WorkspaceSummary:
  type: object
  required: [org, name, plan]
  properties:
    org: { type: string, description: The workspace's public reference. }
    name: { type: string }
    plan: { $ref: "#/Plan" }

Member:
  type: object
  required: [id, email, role, status, seat, denied_modules, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    email: { type: string, format: email }
    role: { $ref: "#/Role" }
    status: { $ref: "#/MemberStatus" }
    seat: { $ref: "#/Seat" }
    denied_modules: { type: array, items: { type: string } }
    reclaimed_at:
      description: When the address was proven after an invitation had been used.
      type: [string, "null"]
      format: date-time
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

WorkspaceMember:
  description: A member, as other members and their keys see them.
  type: object
  required: [id, email, role, status]
  properties:
    id: { type: string, format: uuid }
    email: { type: string, format: email }
    role: { $ref: "#/Role" }
    status: { $ref: "#/MemberStatus" }

KeyWriteMode:
  description: Whether the key's writes run at once, wait on a card for an owner, or are only described.
  type: string
  enum: [run, card, describe]

KeyHourlyCap:
  description: The most records that the key may change in any hour. Past it, its writes wait on cards. Null is no cap.
  type: [integer, "null"]
  minimum: 1
  maximum: 10000000

ApiKey:
  type: object
  required:
    [
      id,
      name,
      member_id,
      email,
      role,
      scopes,
      write_mode,
      hourly_cap,
      hourly_usage,
      is_at_cap,
      is_member_active,
      waiting_cards,
      expires_at,
      revoked_at,
      last_used_at,
      created_at,
    ]
  properties:
    id: { type: string, format: uuid }
    name: { type: [string, "null"] }
    member_id: { type: string, format: uuid }
    email: { type: string, format: email }
    role: { $ref: "#/Role" }
    scopes: { type: array, items: { type: string } }
    write_mode: { $ref: "#/KeyWriteMode" }
    hourly_cap: { $ref: "#/KeyHourlyCap" }
    is_member_active: { type: boolean, description: A key does not work while its member is deactivated. }
    waiting_cards: { type: integer, description: The cards that revoking it would withdraw. }
    hourly_usage: { type: integer, description: The records that count against its cap now. }
    is_at_cap:
      { type: boolean, description: "It has used up its cap, or the cap holds one of its writes on a card." }
    expires_at: { type: [string, "null"], format: date-time }
    revoked_at: { type: [string, "null"], format: date-time }
    last_used_at: { type: [string, "null"], format: date-time, description: The time of its latest receipt. }
    created_at: { type: string, format: date-time }

Door:
  description: How a call came in.
  type: string
  enum: [api, first_party, mcp, agent, console, operator]

Outcome:
  description: "`described` is a dry run's write. `refused` is a 403. `failed` is any error from the tool itself."
  type: string
  enum: [ok, approval_required, described, refused, failed]

StoredReceipt:
  type: object
  required:
    [
      id,
      tool,
      risk,
      at,
      request_id,
      member_id,
      member_email,
      key_id,
      key_name,
      door,
      input_hash,
      outcome,
      error_code,
    ]
  properties:
    id: { type: string, format: uuid }
    tool: { type: string }
    risk: { type: string, enum: [R0, R1, R2, R3] }
    at: { type: string, format: date-time }
    request_id: { type: string, format: uuid }
    member_id: { type: [string, "null"], format: uuid, description: Who called. Null for the operator. }
    member_email: { type: [string, "null"], format: email }
    key_id: { type: [string, "null"], format: uuid }
    key_name: { type: [string, "null"] }
    door: { $ref: "#/Door" }
    input_hash:
      type: [string, "null"]
      description: SHA-256 of the input as JSON with sorted keys. Null for a call refused before its body was read.
    approval_id:
      {
        type: string,
        format: uuid,
        description: "The card that the call filed, read, decided or carried out.",
      }
    subject_key:
      description: The key that the call created, changed or revoked.
      type: object
      required: [id, name]
      properties:
        id: { type: string, format: uuid }
        name: { type: [string, "null"] }
    outcome: { $ref: "#/Outcome" }
    error_code: { type: [string, "null"] }

WorkItemStatus:
  type: string
  enum: [todo, in_progress, done, cancelled]

CalendarEventStatus:
  type: string
  enum: [scheduled, cancelled]

Pulse:
  description: A part is absent when the member may not use the module that it counts.
  type: object
  properties:
    approvals:
      type: object
      required: [waiting]
      properties:
        waiting:
          {
            type: integer,
            description: "Pending cards: all of them for an owner, and otherwise the member's own.",
          }
    invoices:
      description: Sent invoices with something outstanding.
      type: object
      required: [overdue, due_within_7_days]
      properties:
        overdue: { type: integer, description: Due before today. }
        due_within_7_days: { type: integer, description: Due today or on one of the next seven days. }
    work_items:
      description: Work items that are neither done nor cancelled.
      type: object
      required: [overdue, due_this_week]
      properties:
        overdue: { type: integer, description: Due before today. }
        due_this_week: { type: integer, description: Due from today to the end of Sunday. }
    prospects:
      type: object
      required: [new_this_week, in_motion]
      properties:
        new_this_week: { type: integer, description: "Added since Monday began, whatever their status." }
        in_motion: { type: integer, description: "Contacted, qualified or a design partner." }
    events:
      type: object
      required: [next_24_hours]
      properties:
        next_24_hours: { type: integer, description: Scheduled events that start within 24 hours from now. }

ChangeAction: { type: string, enum: [created, updated, deleted] }

ChangeConflict:
  description: What an undo left as it was.
  type: object
  required: [fields, reason]
  properties:
    fields:
      description: The fields that stay, such as `name` or `details.phone`. For a created record, those that were edited.
      type: array
      items: { type: string }
    reason: { type: string }

RecordChange:
  type: object
  required:
    [
      id,
      resource,
      record_id,
      record_name,
      action,
      before,
      after,
      at,
      tool,
      receipt_id,
      member_id,
      key_id,
      run_id,
      import_id,
      undo_id,
      undone,
    ]
  properties:
    id: { type: string }
    resource: { type: string, description: "The kind of record, as `module.noun`." }
    record_id: { type: string, format: uuid }
    record_name: { type: [string, "null"], description: What the record is called now. }
    action: { $ref: "#/ChangeAction" }
    before:
      description: The deleted record, or the old values of the fields that changed. Null if it was created or erased.
      type: [object, "null"]
      additionalProperties: true
    after:
      description: The created record, or the new values of the fields that changed. Null if it was deleted.
      type: [object, "null"]
      additionalProperties: true
    at: { type: string, format: date-time, description: When its transaction began. }
    tool: { type: [string, "null"] }
    receipt_id: { type: [string, "null"], format: uuid }
    member_id: { type: [string, "null"], format: uuid }
    member_email: { type: string, format: email, description: Only if the caller may read that address. }
    key_id: { type: [string, "null"], format: uuid }
    key_name: { type: string, description: Only if the caller's member may see that key. }
    run_id: { type: [string, "null"], format: uuid }
    import_id: { type: [string, "null"], format: uuid }
    undo_id: { type: [string, "null"], format: uuid, description: The undo that made this change. }
    undone: { type: boolean, description: Whether an undo has taken all of it back. }
    conflict: { $ref: "#/ChangeConflict" }

ChangeAuthor:
  description: Who made a change. The narrowest id counts, so a run that a key started is the run.
  type: object
  required: [words]
  properties:
    words: { type: string, description: 'The start of a sentence, such as `Key "Nightly sync"`.' }
    undo_id: { type: string, format: uuid }
    import_id: { type: string, format: uuid }
    run_id: { type: string, format: uuid }
    key_id: { type: string, format: uuid }
    member_id: { type: string, format: uuid }

UndoState:
  description: How much has been taken back. What is `lasting` came from a tool that cannot be undone.
  type: string
  enum: [standing, partly_undone, undone, lasting]

ToldChange:
  description: A change as a person reads it.
  type: object
  required:
    [
      at,
      author,
      receipt_id,
      resource,
      record_id,
      is_there,
      record,
      verb,
      state,
      differences,
      more_differences,
    ]
  properties:
    at: { type: string, format: date-time }
    author: { $ref: "#/ChangeAuthor" }
    receipt_id: { type: [string, "null"], format: uuid }
    record_id: { type: string, format: uuid }
    resource: { type: string }
    is_there: { type: boolean, description: Whether the record exists now. }
    path: { type: string, description: "The record's page in the console, if it is no resource's." }
    record: { type: string, description: 'Such as `Client "Alder Street Bakery"`.' }
    verb: { type: string, description: Such as `edited`. }
    state: { $ref: "#/UndoState" }
    differences:
      type: array
      maxItems: 30
      items:
        type: object
        required: [label]
        properties:
          label: { type: string }
          before: { type: string }
          after: { type: string }
    more_differences: { type: integer, description: How many are left out. }
    conflict: { type: string, description: What the undo in `conflicts_of` left and why. }
