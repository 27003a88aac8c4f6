version: "2"
run:
  allow-parallel-runners: true
linters:
  enable: [depguard, errorlint, forbidigo, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    depguard:
      rules:
        rules-are-pure:
          files: ["**/rules/**", "!$test"]
          list-mode: strict
          allow: [cmp, crypto/sha256, encoding/binary, encoding/hex, errors, fmt, math/bits, slices, strconv, strings, snakepit/rules]
        only-the-view-has-sdl:
          files: ["!**/sdlview/**"]
          deny:
            - { pkg: github.com/veandco/go-sdl2, desc: only sdlview talks to SDL }
        nothing-below-the-view-imports-it:
          files: ["!**/sdlview/**", "!**/main.go"]
          deny:
            - { pkg: snakepit/sdlview, desc: imports run from the view to the rules }
        bots-see-only-rules:
          files: ["**/internal/bot/**", "!$test"]
          deny:
            - { pkg: snakepit/internal/match, desc: match seats the bots }
            - { pkg: time, desc: bots count positions and not time }
    forbidigo:
      forbid:
        - pattern: ^print(ln)?$
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*os.File).Close]
  exclusions:
    presets: [common-false-positives]
formatters:
  enable: [gofmt]
