# yaml-language-server: $schema=../../generated/module.schema.json
description: Runs and sessions, in which a model works towards a goal with the other tools.
packages:
  - "@ai-sdk/anthropic"
  - "@ai-sdk/google"
  - "@ai-sdk/openai"
  - "@ai-sdk/openai-compatible"
  - ai
settings:
  SVC_MODEL:
    description: The name of the agent's model. Without it a run is accepted, and fails saying so.
    type: string
  SVC_MODEL_PROVIDER:
    description: The protocol that the model's server speaks.
    type: string
    enum: [openai-compatible, openai, google, anthropic]
    default: openai-compatible
  SVC_MODEL_URL:
    description: The base URL of the model's server, usually ending in /v1, with no user, query or fragment. The providers openai, google and anthropic have their own by default.
    type: string
    format: uri
    pattern: "^https?://[^/?#@]+(?:/[^?#]*)?$"
    examples: ["http://localhost:11434/v1"]
  SVC_MODEL_KEY:
    description: The API key for the model's server.
    type: string
    secret: true
  SVC_MODEL_CONTEXT:
    description: The tokens that the model can hold at once, its answer and its thinking included. Set a local server to at least this, since some cut a prompt silently. Raise it for a hosted model that thinks at length.
    type: integer
    minimum: 4096
    maximum: 100000000
    default: 32768
  SVC_MODEL_RETRY_SECONDS:
    description: How long a run keeps trying a provider that is busy or away.
    type: integer
    minimum: 0
    maximum: 604800
    default: 3600
  SVC_MODEL_INPUT_PRICE:
    description: The price in cents of a million tokens that the model reads. One Crown is one cent.
    type: number
    minimum: 0
    exclusiveMaximum: 1000000000000
    default: 300
  SVC_MODEL_CACHE_READ_PRICE:
    description: The price in cents of a million tokens that the provider says it read from its cache. By default it is a tenth of the input's price.
    type: number
    minimum: 0
    exclusiveMaximum: 1000000000000
  SVC_MODEL_CACHE_WRITE_PRICE:
    description: The price in cents of a million tokens that the provider says it wrote to its cache. By default it is 1.25 times the input's price.
    type: number
    minimum: 0
    exclusiveMaximum: 1000000000000
  SVC_MODEL_OUTPUT_PRICE:
    description: The price in cents of a million tokens that the model writes, its thinking included.
    type: number
    minimum: 0
    exclusiveMaximum: 1000000000000
    default: 1500
