# yaml-language-server: $schema=../../generated/module.schema.json
description: Folders, documents, workbooks, presentations, forms and uploaded files.
packages:
  - "@cantoo/pdf-lib"
  - "@embedpdf/pdfium"
  - "@fontsource-variable/noto-sans-jp"
  - "@fontsource-variable/noto-sans-kr"
  - "@fontsource-variable/noto-sans-sc"
  - "@fontsource-variable/noto-sans-tc"
  - "@fontsource/noto-emoji"
  - "@fontsource/noto-sans-arabic"
  - "@fontsource/noto-sans-devanagari"
  - "@fontsource/noto-sans-thai"
  - "@tesseract.js-data/eng"
  - bidi-js
  - cfb
  - dejavu-fonts-ttf
  - docx
  - fflate
  - file-type
  - fontkit
  - form-data-encoder
  - htmlparser2
  - image-size
  - linebreak
  - markdown-it
  - music-metadata
  - pdfkit
  - pptxgenjs
  - saxes
  - tesseract.js
  - write-excel-file
settings:
  SVC_CLAMD_URL:
    description: The address of ClamAV's daemon, which then scans uploads. A socket is written as unix:///run/clamav/clamd.ctl.
    type: string
    format: uri
    pattern: "^(?:tcp://[^/?#@]+/?|unix:///[^?#]+)$"
    examples: ["tcp://127.0.0.1:3310"]
  SVC_TRANSCRIPTION_URL:
    description: The base URL of an OpenAI-compatible service that transcribes recordings, with no user, query or fragment. Every uploaded recording is sent there, to make it searchable.
    type: string
    format: uri
    pattern: "^https?://[^/?#@]+(?:/[^?#]*)?$"
    examples: ["http://localhost:8000/v1"]
  SVC_TRANSCRIPTION_MODEL:
    description: The transcription service's model.
    type: string
    default: whisper-1
  SVC_TRANSCRIPTION_KEY:
    description: The transcription service's bearer token.
    type: string
    secret: true
  SVC_TRANSCRIPTION_MAX_MB:
    description: The largest request that the transcription service takes, in MiB, or 0 for no limit. By default it follows the model.
    type: integer
    minimum: 0
  SVC_TRANSCRIPTION_MAX_SECONDS:
    description: The longest recording that the transcription service takes, or 0 for no limit. By default it follows the model.
    type: integer
    minimum: 0
  SVC_TRANSCRIPTION_FORMATS:
    description: The endings of the formats that the transcription service takes, with commas between them, or "any". By default they follow the model.
    type: string
    pattern: "^[a-z0-9]+(?:, ?[a-z0-9]+)*$"
    examples: ["mp3,wav,mov"]
guarded_table: artifacts_items
