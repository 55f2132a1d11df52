# yaml-language-server: $schema=../../generated/module.schema.json
description: The pulse, receipts, work items and the calendar.
always_on: true
