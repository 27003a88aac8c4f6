version: "2"
run:
  allow-parallel-runners: true
linters:
  enable: [depguard, errorlint, forbidigo, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    depguard: # The order of the project's own packages is checked by internal/testrig/imports.
      rules:
        rules-are-pure:
          files: ["**/rules/**", "!$test"]
          list-mode: strict
          allow: [cmp, crypto/sha256, encoding/binary, encoding/hex, errors, fmt, iter, math/bits, slices, strconv, strings, snakepit/rules]
        only-the-view-has-sdl:
          files: ["!**/sdlview/**", "!**/testrig/virtualpad/**"]
          deny:
            - { pkg: github.com/veandco/go-sdl2, desc: only sdlview talks to SDL }
        computers-have-no-clock:
          files: ["**/internal/games/*/*bot/**", "**/internal/games/search/**", "**/internal/games/forager/**", "!$test"]
          deny:
            - { pkg: time, desc: computers count positions and not time }
    forbidigo:
      forbid:
        - pattern: ^print(ln)?$
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*os.File).Close]
  exclusions:
    presets: [common-false-positives]
formatters:
  enable: [gofmt]
