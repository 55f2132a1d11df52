# yaml-language-server: $schema=../../generated/types.schema.json
CardState:
  description: >-
    A card leaves `pending` as `rejected`, `withdrawn`, `expired` or `approved`. An approved one ends as `executed`,
    `failed` or `outcome_unknown`, and is `executing` while it acts outward or undoes changes. A `previewed` card was never open.
  type: string
  enum:
    [pending, rejected, withdrawn, expired, approved, executing, executed, failed, outcome_unknown, previewed]

PreviewPart:
  type: object
  required: [label, text]
  properties:
    label: { type: string }
    text: { type: string }
    before:
      { type: string, description: "The text that this replaces. A key is shown it only on an undo's card." }

Approval:
  type: object
  required:
    [
      id,
      tool,
      state,
      summary,
      url,
      recipients,
      proposer,
      created_at,
      expires_at,
      decided_at,
      decided_by,
      reason,
    ]
  properties:
    id: { type: string, format: uuid }
    tool: { type: string }
    state: { $ref: "#/CardState" }
    summary: { type: string }
    url: { type: string, format: uri, description: Where an owner decides. }
    recipients: { type: array, items: { type: string }, description: Whom it reaches outside the workspace. }
    unreached:
      type: array
      items: { type: string }
      description: The recipients that the mail server refused, if it took the mail only for the others.
    proposer:
      type: object
      required: [member_id, email, door, key_id, key_name, run_id]
      properties:
        member_id: { type: string, format: uuid }
        email: { type: string, format: email }
        door: { $ref: "../workspace/types.yaml#/Door" }
        key_id: { type: [string, "null"], format: uuid }
        key_name: { type: [string, "null"] }
        run_id: { type: [string, "null"], format: uuid, description: The agent's run that filed it. }
    held_by:
      description: For a write, the setting of its key that made it wait.
      type: string
      enum: [write_mode, hourly_cap]
    created_at: { type: string, format: date-time }
    expires_at: { type: string, format: date-time }
    decided_at: { type: [string, "null"], format: date-time }
    decided_by: { type: [string, "null"], format: email }
    reason:
      { type: [string, "null"], description: "Why it was rejected or withdrawn, or approved beforehand." }
    error:
      description: Why it failed, or why its outcome is unknown.
      type: object
      required: [code, message]
      properties:
        code: { type: string }
        message: { type: string }
    warning: { type: string, description: "How an executed card fell short, or why a waiting one is stale." }
    dismissed_at:
      {
        type: string,
        format: date-time,
        description: "When an owner dismissed its failed, partial or unknown outcome.",
      }
    dismissed_by: { type: string, format: email }
    content_withheld:
      description: >-
        Why the caller may not read this card. It then has no input, preview, result or reason, and its summary and
        its error's message tell nothing of it.
      type: string
    input: { type: object, additionalProperties: true, description: The frozen input. }
    preview:
      description: What the owner is shown.
      type: array
      items: { $ref: "#/PreviewPart" }
      x-svc-whole: true
    withheld_records:
      type: integer
      description: How many of the changes that an undo's card names are left out, since the caller may not see them.
    notes:
      description: Current facts that bear on a waiting card, such as when the same message was last sent.
      type: array
      items:
        type: object
        required: [label, text]
        properties:
          label: { type: string }
          text: { type: string }
    result:
      {
        type: object,
        additionalProperties: true,
        description: "The tool's output, once executed. An undo's shows its progress.",
      }

OneApproval:
  type: object
  required: [approval]
  properties:
    approval: { $ref: "#/Approval" }
