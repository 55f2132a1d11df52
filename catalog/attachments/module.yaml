# yaml-language-server: $schema=../../generated/module.schema.json
description: Reading, filling, editing and redacting uploaded files.
requires: [artifacts]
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
  - bidi-js
  - dejavu-fonts-ttf
  - fflate
  - fontkit
  - linebreak
  - saxes
