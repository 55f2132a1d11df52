OfficeOccurrence:
  description: Which match to edit, counted from 1 in reading order, or `all`.
  oneOf:
    - { type: integer, minimum: 1 }
    - { type: string, enum: [all] }
OfficeReplacement:
  type: object
  required: [find, replace]
  description: Without `occurrence`, every match is replaced.
  properties:
    find: { type: string, description: "The exact text, within one paragraph or cell." }
    replace:
      {
        type: string,
        description: "Plain text, which may hold tabs and line breaks. Empty deletes the match.",
      }
    occurrence: { $ref: "#/OfficeOccurrence" }
OfficeInsertion:
  type: object
  required: [anchor, text, position]
  description: Without `occurrence`, the text goes in at the first match.
  properties:
    anchor: { type: string, description: "The exact text to insert next to, within one paragraph or cell." }
    text: { type: string, description: "Plain text, which may hold tabs and line breaks. No space is added." }
    position: { type: string, enum: [before, after] }
    occurrence: { $ref: "#/OfficeOccurrence" }
OfficeEditCount:
  type: object
  required: [matches, changed]
  properties:
    matches: { type: integer, description: How often the text occurs in the source. }
    changed: { type: integer, description: How many of those places this edit changed. }
