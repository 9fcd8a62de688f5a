version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
  exclusions:
    presets:
      - std-error-handling
    rules:
      - path: learn/internal/asm/ # avo is made to be imported so
        text: dot-imports
formatters:
  enable:
    - gofmt
