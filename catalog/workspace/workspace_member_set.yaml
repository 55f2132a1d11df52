# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_member_set
description: Add a member, or change one. What is not given is kept, and the last active owner stays one.
doors: [console, operator]
risk: R2
roles: [owner, admin]
effect: write
undo: none
errors: [STATE_CONFLICT]
emits: [run.completed]
input:
  type: object
  required: [email]
  properties:
    email: { type: string, format: email }
    role: { $ref: "types.yaml#/Role", description: A new member's is `member`. }
    status: { $ref: "types.yaml#/MemberStatus" }
    seat: { $ref: "types.yaml#/Seat", description: Only the operator sets it. }
    denied_modules:
      type: array
      uniqueItems: true
      items: { type: string }
      description: Replaces the list of modules that the member may not use.
    expected:
      type: object
      description: What the caller last saw. The change is refused if someone has changed one of these since.
      properties:
        role: { $ref: "types.yaml#/Role" }
        status: { $ref: "types.yaml#/MemberStatus" }
        denied_modules: { type: array, items: { type: string } }
output:
  type: object
  required: [member]
  properties:
    member: { $ref: "types.yaml#/Member" }
