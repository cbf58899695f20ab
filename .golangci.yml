version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - revive
    - unconvert
    - unparam
  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [unparam] # a Kit asks for the error, whether or not its function has one
        source: 'Mechanic, error\)'
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
