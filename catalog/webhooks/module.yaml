# yaml-language-server: $schema=../../generated/module.schema.json
description: Endpoints that are sent the workspace's events.
always_on: true
