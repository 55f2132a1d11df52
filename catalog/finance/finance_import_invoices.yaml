# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_import_invoices
description: >-
  Start to import invoices from an uploaded CSV, TSV, XLSX or JSON file. Rows are matched by their id, or else
  by invoice number. A paid amount is never lowered, nothing is sent and no event fires. Follow it with
  `import_get`.
requires: [imports]
scope: finance.invoices.write
risk: R2
roles: [owner, admin, member]
effect: write
undo: full
errors: [UNSUPPORTED_DOCUMENT]
input:
  type: object
  required: [artifact_id]
  properties:
    artifact_id: { type: string, format: uuid, description: The uploaded file. }
    map: { $ref: "../imports/types.yaml#/ImportMap" }
    locale: { $ref: "../imports/types.yaml#/ImportLocale" }
    currency: { $ref: "../imports/types.yaml#/ImportCurrency" }
    sheet: { $ref: "../imports/types.yaml#/ImportSheet" }
    overwrite: { $ref: "../imports/types.yaml#/ImportOverwrite" }
    dry_run: { $ref: "../imports/types.yaml#/ImportDryRun", default: false }
    skip_invalid: { $ref: "../imports/types.yaml#/ImportSkipInvalid", default: false }
output: { $ref: "../imports/types.yaml#/ImportAnswer" }
examples:
  - input: {}
    from: { artifact_id: "upload:business.csv" }
    output: { import: { kind: invoices, status: checking } }
