# `make run` and `make test` install what they lack, and say so first.

# scripts/go is the machine's Go, or one that scripts/setup put in .tools.
GO := scripts/go
LINT_VERSION := v2.12.2
LINT := .tools/golangci-lint-$(LINT_VERSION)/golangci-lint
APIDIFF_VERSION := v0.0.0-20261211212107-2c960c75c82f
APIDIFF := .tools/apidiff-$(APIDIFF_VERSION)/apidiff
FIRST_RELEASE := 6b7c95d
RELEASES := $(FIRST_RELEASE) a294573
NFPM_VERSION := v2.45.2
NFPM := .tools/nfpm-$(NFPM_VERSION)/nfpm

VERSION := $(shell sed -n 's/^var Version = "\(.*\)"/\1/p' internal/cli/cli.go)
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
PLACE = DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" BINDIR="$(BINDIR)" packaging/place

.PHONY: run build test test-window test-others languages matrix lint bench bench-dots monkey stage install uninstall dist check-dist check-release pictures template clean

run: build
	bin/snakepit $(ARGS)

build:
	@scripts/setup build
	$(GO) build -o bin/snakepit .

# The window's tests run one at a time, and often wait for a room's clock. So the others run beside them.
test:
	@scripts/setup build test
	@$(MAKE) --no-print-directory -j2 test-window test-others

test-window:
	$(GO) test -timeout 30m ./sdlview -skip EveryLanguage

test-others:
	$(GO) test -timeout 30m $$($(GO) list ./... | grep -vx snakepit/sdlview)
	$(GO) test -timeout 30m ./sdlview -run EveryLanguage
	scripts/if-race $(GO) test -race -run Monkey ./sdlview -monkey.events 8000

# The screens' tests in each language, and in a made-up one that is 40% longer.
LANGUAGES ?= long $(basename $(notdir $(wildcard internal/words/po/*.po)))

languages:
	@scripts/setup build test
	for language in $(LANGUAGES); do $(GO) test -timeout 30m -skip 'Monkey|Hour' ./sdlview -look.language $$language || exit; done

# Every renderer, on the machine's SDL and on sdl2-compat, on X11 and on Weston.
# SDL2_COMPAT names the folder of an sdl2-compat that is already there.
SDL2_COMPAT ?= $(CURDIR)/.tools/sdl2-compat/lib

matrix:
	@scripts/setup build test matrix
	@scripts/sdl2-compat "$(SDL2_COMPAT)"
	$(GO) test -count=1 -v -timeout 30m -run Platform ./internal/testrig/windowtest -matrix "$(abspath $(SDL2_COMPAT))"
	LD_LIBRARY_PATH="$(abspath $(SDL2_COMPAT))" $(GO) test -count=1 ./sdlview/...
	LD_LIBRARY_PATH="$(abspath $(SDL2_COMPAT))" $(GO) test -count=1 -run 'Sound|Device' ./internal/testrig/windowtest

# The linter's cache holds paths, so one shared with another checkout reports that one's files.
lint: export GOLANGCI_LINT_CACHE = $(CURDIR)/bin/lint-cache
lint: $(LINT) $(APIDIFF)
	@scripts/setup build
	$(GO) build ./...
	$(GO) vet ./...
	scripts/vet-elsewhere darwin/arm64 linux/arm windows/amd64
	PATH="$$($(GO) env GOROOT)/bin:$$PATH" $(LINT) run
	PATH="$$($(GO) env GOROOT)/bin:$$PATH" scripts/apidiff "$(CURDIR)/$(APIDIFF)" $(RELEASES)

$(APIDIFF):
	@scripts/setup build
	GOBIN="$(CURDIR)/$(@D)" $(GO) install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

$(LINT):
	@scripts/setup build
	@echo "Building golangci-lint $(LINT_VERSION) into .tools. This takes a few minutes, once."
	GOBIN="$(CURDIR)/$(@D)" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

# ROWS=arcade,pit measures only those rows, and leaves out the Go benchmarks.
bench: build
	@scripts/setup test bench
	$(GO) run ./bench -binary bin/snakepit $(if $(ROWS),-rows $(ROWS))
ifndef ROWS
	$(GO) run ./bench/campaign
	$(GO) run ./bench/daily
	$(GO) run ./bench/party
	$(GO) run ./bench/bots -binary bin/snakepit
	$(GO) run ./bench/assignments -binary bin/snakepit
	$(GO) run ./bench/room -binary bin/snakepit
	TEST_VIDEODRIVER=x11 xvfb-run -a -s '-screen 0 1920x1080x24' $(GO) test -p 1 -run '^$$' -bench . -timeout 60m ./... | $(GO) run ./bench/verdicts
endif

# The Dots expert against the first release's players. It takes about ten minutes on one core.
bench-dots:
	@scripts/setup build
	bench/dots/build-release $(FIRST_RELEASE) bin/dots-release
	$(GO) run ./bench/dots -release bin/dots-release

# A million random events. It takes about ten minutes.
monkey:
	@scripts/setup build
	$(GO) test -v -run Monkey -timeout 60m ./sdlview -monkey.events 1000000

stage:
	@scripts/setup build
	packaging/stage $(VERSION)

# After `make stage`, `sudo make install` compiles nothing as root.
bin/stage/snakepit: go.mod $(shell find main.go fonts internal levels packaging rules sdlview sounds -type f)
	$(MAKE) stage

install: bin/stage/snakepit
	$(PLACE) install

uninstall:
	$(PLACE) uninstall

dist: stage $(NFPM)
	@scripts/setup dist
	packaging/dist $(VERSION) "$(CURDIR)/$(NFPM)"

$(NFPM):
	@scripts/setup build
	@echo "Building nfpm $(NFPM_VERSION) into .tools. This takes a few minutes, once."
	GOBIN="$(CURDIR)/$(@D)" $(GO) install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

check-dist: dist
	@scripts/setup check-dist
	scripts/check-dist $(CHECKS)

# The first release needs SDL_mixer to build.
check-release: build
	@scripts/setup test release
	for release in $(RELEASES); do scripts/check-release $$release || exit; done

# The README's animation and the packages' screenshots. It films in real time, so use a quiet machine.
pictures: build
	@scripts/setup test
	$(GO) run ./scripts/pictures

# The translators' template, and each catalogue brought up to date with it.
template:
	@scripts/setup build template
	$(GO) run ./scripts/template
	for po in internal/words/po/*.po; do \
		msgmerge --quiet --no-wrap --previous $$po internal/words/po/snakepit.pot -o $$po && \
		msgattrib --no-wrap --no-obsolete --force-po $$po -o $$po || exit; \
	done

clean:
	rm -rf bin dist
