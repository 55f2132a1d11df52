# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_export_deals
description: >-
  Get a short-lived URL for a file of all deals, which `crm_import_deals` reads back.
requires: [imports]
scope: crm.deals.read
risk: R0
roles: [owner, admin, member, viewer]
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
    output: { file: { filename: deals.csv } }
