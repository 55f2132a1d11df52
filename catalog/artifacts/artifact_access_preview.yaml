# yaml-language-server: $schema=../../generated/tool.schema.json
name: artifact_access_preview
description: >-
  Say who would lose and who would gain access if an Artifact were shared or moved. It changes nothing, and refuses what
  the change itself would be refused for.
doors: [console]
risk: R0
roles: [owner, admin, member]
effect: read
errors: [REVISION_CONFLICT, STATE_CONFLICT]
input:
  type: object
  required: [artifact_id]
  properties:
    artifact_id: { type: string, format: uuid }
    share:
      description: As `artifact_share` takes it.
      type: object
      properties:
        expected_updated_at: { type: string, format: date-time }
        inheritance_mode: { $ref: "types.yaml#/InheritanceMode" }
        add: { type: array, maxItems: 200, items: { type: string } }
        remove: { type: array, maxItems: 200, items: { type: string } }
    move:
      type: object
      required: [destination_folder_id]
      properties:
        destination_folder_id: { type: [string, "null"], format: uuid }
        is_widening_accepted:
          { type: boolean, description: Whether it is to take the folder's access in any case. }
output:
  type: object
  required: [preview]
  properties:
    preview:
      type: object
      required: [loses, gains, colleagues, items_inside]
      properties:
        loses:
          type: array
          items:
            type: object
            required: [user_id, email, items_kept]
            properties:
              user_id: { type: string, format: uuid }
              email: { type: string, format: email }
              items_kept:
                { type: integer, description: "How many of `items_inside` they own, and so go on seeing." }
        gains: { type: array, items: { $ref: "types.yaml#/ArtifactMember" } }
        colleagues:
          description: Every other member who could be let in, to choose from.
          type: array
          items: { $ref: "types.yaml#/ArtifactMember" }
        items_inside:
          { type: integer, description: "How many Artifacts that you see have its access, at any depth." }
