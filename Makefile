# On Debian and Ubuntu the browser, its libraries and fonts come from the distribution.
WITH_DEPS := $(if $(shell command -v apt-get),--with-deps)
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)
GOLANGCI_LINT := $(or $(shell command -v golangci-lint),$(CURDIR)/bin/golangci-lint)

.PHONY: build browser xpra demo test lint lint-packaging dist dist-full test-dist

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

# TESTFLAGS='-v -run /antd' runs one library's jobs.
.PHONY: test-widgets
test-widgets: browser e2e/widgets/node_modules/.installed
	go -C e2e/widgets test -tags widgets -timeout 60m $(TESTFLAGS)

e2e/widgets/node_modules/.installed: e2e/widgets/package-lock.json
	cd e2e/widgets && npm ci --ignore-scripts
	touch $@

.PHONY: race flakes
race:
	$(MAKE) test TESTFLAGS=-race

flakes: browser xpra firefox node_modules/.installed
	go test -count 10 -timeout 3h $(TESTFLAGS) ./e2e ./internal/browser/... ./internal/session/...

# Writes all that is made from the code. The record of the public surface only ever gains lines.
.PHONY: docs
docs:
	go generate . ./internal/surface/setup
	go test ./sdk/generate -update
	go test ./internal/contract -update
	go test ./internal/manual -run TestReferencePages -update

lint: $(GOLANGCI_LINT) node_modules/.installed
	$(GOLANGCI_LINT) run ./...
	cd bench && $(GOLANGCI_LINT) run ./...
	npx --no -- biome ci --error-on-warnings .
	npx --no -- tsc
	node tools/ruff.mjs examples/*/*.py sdk/python/porthole/*.py packaging/testdata/packages/*.py internal/contract/testdata/*.py
	npx --no -- pyright -p examples
	npx --no -- pyright -p sdk/python

# The tests of read --browser firefox need it.
.PHONY: firefox
test: firefox
firefox: browser
	bin/porthole install --browser firefox $(WITH_DEPS)

# CORPUS names the folder of real pages. BENCHFLAGS='-parts tasks' runs one part, and -h lists the rest.
.PHONY: bench
bench: browser apps bench/node_modules/.installed
	go -C bench run ./cmd/speed $(if $(CORPUS),-corpus "$$(realpath "$(CORPUS)")" -chart ../docs/speed.svg) $(BENCHFLAGS)

# Judges porthole's answers in real applications. AUDITFLAGS=-h lists the flags.
.PHONY: apps audit
audit: browser apps
	go -C bench run ./cmd/audit $(AUDITFLAGS)

apps: bin/apps/.installed
bin/apps/.installed: bench/apps/install.sh
	bench/apps/install.sh bin/apps
	touch $@

# Without their install scripts, the peers download nothing.
bench/node_modules/.installed: bench/package-lock.json
	cd bench && npm ci --ignore-scripts
	touch $@

lint: lint-packaging
lint-packaging: node_modules/.installed
	tools/get actionlint shellcheck
	bin/tools/actionlint -shellcheck bin/tools/shellcheck .github/workflows/*.yml
	bin/tools/shellcheck .ci/run tools/get bench/apps/install.sh packaging/install.sh internal/browser/consent/third_party/update.sh
	bin/tools/shellcheck --shell sh internal/janitor/janitor.sh
	npx --no -- dockerfile-utils lint packaging/Dockerfile

# A tagged commit has its tag's version; any other, the version in the source and the commit.
TAG = $(shell git describe --tags --exact-match --match 'v[0-9]*' 2>/dev/null)
COMMIT = $(shell git rev-parse --short HEAD 2>/dev/null)
SOURCE_VERSION = $(shell sed -n 's/^var Number = "\(.*\)"/\1/p' internal/version/version.go)
dist packages: VERSION = $(or $(TAG:v%=%),$(SOURCE_VERSION)$(addprefix +g,$(COMMIT)))
dist:
	tools/get goreleaser
	rm -rf bin/extras && mkdir -p bin/extras/completions
	CGO_ENABLED=0 go build -trimpath -o bin/extras/ ./cmd/porthole ./packaging/notices
	bin/extras/notices > bin/extras/THIRD_PARTY_LICENSES.txt
	for shell in bash zsh fish; do bin/extras/porthole completion $$shell > bin/extras/completions/porthole.$$shell || exit; done
	bin/extras/porthole completion powershell > bin/extras/completions/porthole.ps1
	VERSION='$(VERSION)' bin/tools/goreleaser release --snapshot --clean --timeout 60m
	cp packaging/install.* dist/
	go run ./packaging/pack -version '$(VERSION)' -notices bin/extras/THIRD_PARTY_LICENSES.txt -binaries dist -all

# This platform's wheel and npm packages, in dist/packages.
.PHONY: packages test-packages
packages:
	rm -rf bin/packages
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X example.com/porthole/internal/version.Number=$(VERSION)' \
		-o "bin/packages/porthole_$$(go env GOOS)_$$(go env GOARCH)/" ./cmd/porthole
	go run ./packaging/notices > bin/packages/THIRD_PARTY_LICENSES.txt
	go run ./packaging/pack -version '$(VERSION)' -notices bin/packages/THIRD_PARTY_LICENSES.txt -binaries bin/packages

test-packages: browser packages node_modules/.installed
	tools/get uv
	go test -tags dist -count 1 -run '^TestPackage' $(TESTFLAGS) ./packaging/

# Takes CHROMIUM_MIRROR, CHROMIUM_REVISION and PLATFORMS: see docs/releasing.md.
dist-full: dist
	CGO_ENABLED=0 go run -trimpath ./packaging/bundle $(BUNDLE_FLAGS)

test-dist: browser dist
	tools/get pwsh docker-compose
	go mod download
	go test -tags dist -count 1 -timeout 30m -skip '^TestPackage' $(TESTFLAGS) ./packaging/

node_modules/.installed: package-lock.json
	npm ci --ignore-scripts
	touch $@

$(CURDIR)/bin/golangci-lint: tools/go.sum
	go -C tools build -o $@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint

FUZZTIME := 30s
.PHONY: fuzz
fuzz: browser
	tools/fuzz.sh $(FUZZTIME)
