# yaml-language-server: $schema=../../generated/tool.schema.json
name: crm_export_clients
description: >-
  Get a short-lived URL for a file of all clients, which `crm_import_clients` reads back.
requires: [imports]
scope: crm.clients.read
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
    output: { file: { filename: clients.csv } }
