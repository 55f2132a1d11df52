# yaml-language-server: $schema=../../generated/module.schema.json
description: The workspace itself, its members, and what goes on in it.
always_on: true
