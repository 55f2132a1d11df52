# yaml-language-server: $schema=../../generated/tool.schema.json
name: workspace_settings_set
description: Choose the time zone in which the console shows and takes times.
doors: [console]
risk: R1
roles: [owner, admin]
effect: write
undo: none
input:
  type: object
  required: [time_zone]
  properties:
    time_zone: { type: string, maxLength: 100, description: "An IANA name, such as `Europe/Berlin`." }
output:
  type: object
  required: [time_zone]
  properties:
    time_zone: { type: string }
