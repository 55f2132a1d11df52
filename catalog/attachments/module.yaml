# yaml-language-server: $schema=../../generated/module.schema.json
description: Reading, filling, editing and redacting uploaded files.
requires: [artifacts]
