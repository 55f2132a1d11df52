# yaml-language-server: $schema=../../generated/module.schema.json
description: Runs and sessions, in which a model works towards a goal with the other tools.
packages:
  - "@ai-sdk/anthropic"
  - "@ai-sdk/openai-compatible"
  - ai
