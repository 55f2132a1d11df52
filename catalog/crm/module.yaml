# yaml-language-server: $schema=../../generated/module.schema.json
description: Clients, deals, pipelines, leads and prospects.
supplies: [Pulse.work_items, Pulse.prospects, Pulse.events]
