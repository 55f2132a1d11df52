# yaml-language-server: $schema=../../generated/module.schema.json
description: Object types that a workspace defines, and their records.
