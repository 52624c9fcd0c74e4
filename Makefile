# On Debian and Ubuntu the browser, its libraries and fonts come from the distribution.
WITH_DEPS := $(if $(shell command -v apt-get),--with-deps)
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)
GOLANGCI_LINT := $(or $(shell command -v golangci-lint),$(CURDIR)/bin/golangci-lint)

.PHONY: build browser xpra demo test lint cross

build:
	CGO_ENABLED=0 go build -o bin/ ./cmd/porthole

browser: build
	bin/porthole install $(WITH_DEPS)

# The tests of --transport xpra need it, and a Chromium that has windows. Debian's xpra uses jQuery without depending on it.
XPRA_PACKAGES := xpra xvfb xauth python3-pil libjs-jquery chromium
xpra: browser
	@if command -v apt-get >/dev/null && \
		[ "$$(dpkg-query -W -f '$${db:Status-Status}\n' $(XPRA_PACKAGES) 2>/dev/null | grep -cx installed)" != $(words $(XPRA_PACKAGES)) ]; then \
		$(AS_ROOT) apt-get update; \
		$(AS_ROOT) env DEBIAN_FRONTEND=noninteractive apt-get install -y -o DPkg::Lock::Timeout=120 $(XPRA_PACKAGES); \
	fi

# Taken from the environment, so that no character of a URL means anything to the shell.
demo: export DEMO_URL := $(value URL)
demo: browser
	@go run ./examples/demo "$$DEMO_URL"

test: browser xpra node_modules/.installed
	go test -timeout 30m $(TESTFLAGS) ./...
	go -C bench test $(TESTFLAGS) ./...

.PHONY: race flakes
race:
	$(MAKE) test TESTFLAGS=-race

flakes: browser xpra firefox node_modules/.installed
	go test -count 10 -timeout 3h $(TESTFLAGS) ./e2e ./internal/browser/... ./internal/session/...

# Writes the reference pages, which the tests compare with the code.
.PHONY: docs
docs:
	go test ./internal/manual -run TestReferencePages -update

lint: $(GOLANGCI_LINT) node_modules/.installed
	$(GOLANGCI_LINT) run ./...
	cd bench && $(GOLANGCI_LINT) run ./...
	npx --no -- biome ci --error-on-warnings .
	npx --no -- tsc

# The tests of read --browser firefox need it.
.PHONY: firefox
test: firefox
firefox: browser
	bin/porthole install --browser firefox $(WITH_DEPS)

# CORPUS names the folder of real pages. BENCHFLAGS='-parts tasks' runs one part, and -h lists the rest.
.PHONY: bench
bench: browser bench/node_modules/.installed
	go -C bench run ./cmd/speed $(if $(CORPUS),-corpus "$$(realpath "$(CORPUS)")" -chart ../docs/speed.svg) $(BENCHFLAGS)

# Without their install scripts, the peers download nothing.
bench/node_modules/.installed: bench/package-lock.json
	cd bench && npm ci --ignore-scripts
	touch $@

cross:
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build ./...
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build ./...

node_modules/.installed: package-lock.json
	npm ci --ignore-scripts
	touch $@

$(CURDIR)/bin/golangci-lint: tools/go.sum
	go -C tools build -o $@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint
