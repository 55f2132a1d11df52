# yaml-language-server: $schema=../../generated/tool.schema.json
name: import_preview
description: >-
  Show how an uploaded file would be read for an import: which column fills which field, and which rows are bad. It looks
  at no record. For what would be created and updated, start the import with `dry_run`.
scope: files.artifacts.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
errors: [UNSUPPORTED_DOCUMENT]
input:
  type: object
  required: [artifact_id, kind]
  properties:
    artifact_id: { type: string, format: uuid, description: The uploaded file. }
    kind: { $ref: "types.yaml#/ImportKind" }
    properties:
      $ref: "../records/types.yaml#/PropertyDefinitions"
      description: "For records: their object type's, as `object_type_get` gives them."
    map: { $ref: "types.yaml#/ImportMap" }
    locale: { $ref: "types.yaml#/ImportLocale" }
    currency: { $ref: "types.yaml#/ImportCurrency" }
    sheet: { $ref: "types.yaml#/ImportSheet" }
output:
  type: object
  required: [error, rows, records, invalid, fields, columns, warnings, problems]
  properties:
    error:
      { type: [string, "null"], description: "Why the file as a whole would be refused, and what to do." }
    rows: { type: integer }
    records: { type: integer, description: How many records its good rows come to. }
    invalid: { type: integer }
    fields: { type: array, maxItems: 300, items: { $ref: "types.yaml#/ImportField" } }
    columns: { type: array, maxItems: 2000, items: { $ref: "types.yaml#/ImportColumn" } }
    warnings: { type: array, items: { type: string } }
    problems: { $ref: "types.yaml#/ImportProblems" }
examples:
  - input: { kind: clients }
    from: { artifact_id: "upload:business.csv" }
    output: { error: null, rows: 1, invalid: 0 }
