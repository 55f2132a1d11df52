# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_import_deals
description: >-
  Start to import deals from an uploaded CSV, TSV, XLSX or JSON file. Rows are matched by their id, or else by
  name and client. Clients, pipelines and stages are found by name, and made if the caller may make them.
  Follow it with `import_get`.
requires: [imports]
scope: crm.deals.write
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
    output: { import: { kind: deals, status: checking } }
