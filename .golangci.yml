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
          allow: [cmp, crypto/sha256, encoding/binary, encoding/hex, errors, fmt, iter, math/bits, slices, strconv, strings, snakepit/rules]
        only-the-view-has-sdl:
          files: ["!**/sdlview/**", "!**/testrig/virtualpad/**"]
          deny:
            - { pkg: github.com/veandco/go-sdl2, desc: only sdlview talks to SDL }
        nothing-below-the-view-imports-it:
          files: ["!**/sdlview/**", "!**/main.go"]
          deny:
            - { pkg: snakepit/sdlview, desc: imports run from the view to the rules }
        bots-see-only-rules:
          files: ["**/internal/games/*/*bot/**", "**/internal/games/search/**", "**/internal/games/forager/**", "!$test"]
          deny:
            - { pkg: snakepit/internal/match, desc: match seats the bots }
            - { pkg: time, desc: bots count positions and not time }
        a-match-knows-only-rules:
          files: ["**/internal/match/**", "!$test"]
          list-mode: lax
          allow: [snakepit/rules, snakepit/levels, snakepit/internal/enum, snakepit/internal/textfile]
          deny:
            - { pkg: snakepit/, desc: see the order of packages in ARCHITECTURE.md }
        the-runner-needs-no-window-or-disk:
          files: ["**/internal/runner/**", "**/internal/seat/**", "!$test"]
          list-mode: lax
          allow: [snakepit/rules, snakepit/internal/match, snakepit/internal/replay, snakepit/internal/seat, snakepit/internal/program, snakepit/internal/games, snakepit/internal/jobs]
          deny:
            - { pkg: snakepit/, desc: see the order of packages in ARCHITECTURE.md }
        devices-know-no-screens:
          files: ["**/sdlview/internal/gfx/**", "**/sdlview/internal/pace/**", "**/sdlview/internal/audio/**", "**/sdlview/internal/art/**", "**/sdlview/internal/input/**", "!$test"]
          list-mode: lax
          allow: [snakepit/rules, snakepit/fonts, snakepit/sounds, snakepit/internal/action, snakepit/internal/settings, snakepit/internal/textfile, snakepit/sdlview/internal/gfx]
          deny:
            - { pkg: snakepit/, desc: see the order of packages in ARCHITECTURE.md }
        ui-is-widgets-and-the-stack:
          files: ["**/sdlview/internal/ui/**", "!$test"]
          list-mode: lax
          allow: [snakepit/rules, snakepit/sounds, snakepit/internal/enum, snakepit/internal/match, snakepit/internal/settings, snakepit/internal/textfile, snakepit/sdlview/internal/gfx, snakepit/sdlview/internal/art, snakepit/sdlview/internal/audio, snakepit/sdlview/internal/input]
          deny:
            - { pkg: snakepit/, desc: see the order of packages in ARCHITECTURE.md }
        play-knows-no-game:
          files: ["**/sdlview/internal/play/**", "!$test"]
          deny:
            - { pkg: snakepit/sdlview/internal/arcadeview, desc: views are built on play }
            - { pkg: snakepit/sdlview/internal/partyview, desc: views are built on play }
            - { pkg: snakepit/sdlview/internal/snakeview, desc: views are built on play }
            - { pkg: snakepit/sdlview/internal/spampedeview, desc: views are built on play }
            - { pkg: snakepit/sdlview/internal/dotsview, desc: views are built on play }
            - { pkg: snakepit/sdlview/internal/editor, desc: views are built on play }
            - { pkg: snakepit/sdlview/internal/screens, desc: views are built on play }
        views-know-no-menus:
          files: ["**/sdlview/internal/*view/**", "**/sdlview/internal/editor/**", "!$test"]
          deny:
            - { pkg: snakepit/sdlview/internal/screens, desc: screens lists the views }
    forbidigo:
      forbid:
        - pattern: ^print(ln)?$
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*os.File).Close]
  exclusions:
    presets: [common-false-positives]
formatters:
  enable: [gofmt]
