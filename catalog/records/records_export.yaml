# yaml-language-server: $schema=../../generated/tool.schema.json
name: records_export
description: >-
  Get a short-lived URL for a file of all records of one object type, which `records_import` reads back.
requires: [imports]
scope: files.records.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
doors: [api, first_party, console]
signed_url: file.url
input:
  type: object
  required: [objectTypeKey]
  properties:
    objectTypeKey: { type: string }
    format: { $ref: "../imports/types.yaml#/ImportExportFormat", default: csv }
output: { $ref: "../imports/types.yaml#/ImportExportAnswer" }
examples:
  - input: { objectTypeKey: equipment }
    from: { objectTypeKey: record_create.record.objectTypeKey }
    output: { file: { filename: equipment.csv } }
