# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_export_invoices
description: >-
  Get a short-lived URL for a file of all invoices, which `finance_import_invoices` reads back.
requires: [imports]
scope: finance.invoices.read
risk: R0
roles: [owner, admin, member]
effect: read
doors: [api, first_party, console]
signed_url: file.url
input:
  type: object
  properties:
    format: { $ref: "../imports/types.yaml#/ImportExportFormat", default: csv }
output: { $ref: "../imports/types.yaml#/ImportExportAnswer" }
examples:
  - input: {}
    output: { file: { filename: invoices.csv } }
