# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_export_leads
description: >-
  Get a short-lived URL for a file of all leads, which `crm_import_leads` reads back.
requires: [imports]
scope: crm.leads.read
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
    output: { file: { filename: leads.csv } }
