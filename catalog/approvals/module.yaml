# yaml-language-server: $schema=../../generated/module.schema.json
description: Cards that wait for an owner, and what came of them.
always_on: true
