# yaml-language-server: $schema=../../generated/types.schema.json
BriefSpace:
  type: string
  enum: [business, finance, growth, work, clients, people, legal, ops]

Citations:
  description: What the text rests on. The ids are kept as given, and are not looked up.
  type: object
  properties:
    ontologyObjectIds: { type: array, maxItems: 100, items: { type: string } }
    svcMemoryIds: { type: array, maxItems: 100, items: { type: string } }

Brief:
  type: object
  required: [space, verified_at, version, editor_path]
  properties:
    space: { $ref: "#/BriefSpace" }
    always:
      { type: string, x-svc-whole: true, description: "The doctrine that holds for all work, in Markdown." }
    detail: { type: string, x-svc-whole: true, description: "Everything else, in Markdown." }
    citations: { $ref: "#/Citations", x-svc-whole: true }
    verified_at:
      description: When an owner last saved or approved a change. Null until then.
      type: [string, "null"]
      format: date-time
    version: { type: integer, minimum: 0, description: 0 until the first edit. }
    editor_path: { type: string, description: Its page in the console. }

OneBrief:
  type: object
  required: [brief]
  properties:
    brief: { $ref: "#/Brief" }

BriefEdit:
  type: object
  required: [edits]
  properties:
    space: { $ref: "#/BriefSpace", default: business }
    edits:
      description: Each replaces the whole of one section, so send back all the text that is to stay.
      type: array
      minItems: 1
      maxItems: 2
      items:
        type: object
        required: [section, replacementMarkdown]
        properties:
          section: { type: string, enum: [always, detail] }
          replacementMarkdown: { type: string, maxLength: 200000 }
    citations: { $ref: "#/Citations", description: A list that is given replaces the Brief's. }
    base_version:
      type: integer
      minimum: 0
      description: The version that was read. If the Brief has moved on, the edit is refused.
