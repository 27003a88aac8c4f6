# packaging/dist sets the variables, and runs nfpm beside the trees deb/ and rpm/.
name: snakepit
version: ${VERSION}
release: "1"
arch: ${ARCH}
section: games
priority: optional
maintainer: ${MAINTAINER}
license: MIT AND OFL-1.1 AND BSD-3-Clause
description: |-
  retro arcade of Snake Pit, Spampede and Dots
  Three games for keyboard, mouse and gamepad, with replays, a level editor
  and network play. An admin can lock settings, run it as a kiosk, and give
  every account one score table in which each score is checked.
contents:
  - { packager: deb, type: tree, src: deb/usr, dst: /usr }
  # File by file, so that the package does not own the system's folders.
  - { packager: rpm, src: rpm/usr/, dst: /usr }
  - { packager: rpm, type: dir, dst: /usr/share/doc/snakepit }
  - { packager: rpm, type: dir, dst: /usr/share/doc/snakepit/bots }
  - { packager: rpm, type: dir, dst: /usr/share/doc/snakepit/screenshots }
rpm:
  group: Amusements/Games
  buildhost: localhost
overrides:
  deb:
    depends: ["${DEB_DEPENDS}"]
  rpm:
    depends:
      - hicolor-icon-theme
      # packaging/dist adds the libraries that the binary needs.
