# Run by `make dist`, which sets VERSION and writes bin/extras first.
version: 2
project_name: porthole

snapshot:
  version_template: "{{ .Env.VERSION }}"

builds:
  - main: ./cmd/porthole
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X example.com/porthole/internal/version.Number={{ .Version }}"]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    mod_timestamp: "{{ .CommitTimestamp }}"

# The names hold no version, so that the install scripts need only a release's address.
archives:
  - name_template: "porthole_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - LICENSE
      - README.md
      - docs
      - { src: bin/extras/THIRD_PARTY_LICENSES.txt, strip_parent: true }
      - { src: bin/extras/completions, dst: completions }
      - { src: packaging/seccomp.json, strip_parent: true }

nfpms:
  - formats: [deb]
    file_name_template: "porthole_{{ .Os }}_{{ .Arch }}"
    maintainer: The porthole project
    description: A real browser for AI agents, over MCP, the command line and HTTP
    license: Apache-2.0
    section: web
    # Ubuntu has no such browser package; there, porthole finds Chrome or downloads a browser.
    recommends: [ca-certificates, chromium-headless-shell, fonts-liberation]
    suggests: [chromium, fonts-noto-cjk, fonts-noto-color-emoji]
    contents:
      - { src: LICENSE, dst: /usr/share/doc/porthole/copyright }
      - { src: README.md, dst: /usr/share/doc/porthole/README.md }
      - { src: docs, dst: /usr/share/doc/porthole/docs, type: tree }
      - { src: bin/extras/THIRD_PARTY_LICENSES.txt, dst: /usr/share/doc/porthole/THIRD_PARTY_LICENSES.txt }
      - { src: packaging/seccomp.json, dst: /usr/share/porthole/seccomp.json }
      - { src: bin/extras/completions/porthole.bash, dst: /usr/share/bash-completion/completions/porthole }
      - { src: bin/extras/completions/porthole.zsh, dst: /usr/share/zsh/vendor-completions/_porthole }
      - { src: bin/extras/completions/porthole.fish, dst: /usr/share/fish/vendor_completions.d/porthole.fish }

checksum:
  name_template: checksums.txt
  extra_files:
    - glob: packaging/install.*
