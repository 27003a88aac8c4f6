# `make run` and `make test` install what they lack, and say so first.

# scripts/go is the machine's Go, or one that scripts/setup put in .tools.
GO := scripts/go
LINT_VERSION := v2.12.2
LINT := .tools/golangci-lint-$(LINT_VERSION)/golangci-lint

.PHONY: run build test lint bench clean

run: build
	bin/snakepit $(ARGS)

build:
	@scripts/setup build
	$(GO) build -o bin/snakepit .

test:
	@scripts/setup build test
	$(GO) test ./...

lint: $(LINT)
	@scripts/setup build
	$(GO) build ./...
	$(GO) vet ./...
	PATH="$$($(GO) env GOROOT)/bin:$$PATH" $(LINT) run

$(LINT):
	@scripts/setup build
	@echo "Building golangci-lint $(LINT_VERSION) into .tools. This takes a few minutes, once."
	GOBIN="$(CURDIR)/$(@D)" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: build
	@scripts/setup test bench
	$(GO) run ./bench -binary bin/snakepit
	$(GO) test -p 1 -run '^$$' -bench . -benchmem -timeout 60m ./...

clean:
	rm -rf bin dist
