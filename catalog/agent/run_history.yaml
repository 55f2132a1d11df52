# yaml-language-server: $schema=../../generated/tool.schema.json
name: run_history
description: List the runs that a person started, newest first.
risk: R0
roles: [owner, admin, member, viewer]
effect: read
doors: [console]
input: { type: object }
output:
  type: object
  required: [runs]
  properties:
    runs:
      type: array
      items:
        type: object
        required: [run_id, status, working_style, goal, member_email, crowns, created_at]
        properties:
          run_id: { type: string, format: uuid }
          status: { $ref: "types.yaml#/RunStatus" }
          working_style: { $ref: "types.yaml#/RunWorkingStyle" }
          goal: { type: [string, "null"], description: "Its start, or null if you may not read the run." }
          member_email: { type: string, format: email }
          crowns: { type: number }
          created_at: { type: string, format: date-time }
page: { items: runs }
