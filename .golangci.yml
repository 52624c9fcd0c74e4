version: "2"
run:
  allow-parallel-runners: true
  build-tags: [dist]
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, misspell, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: exported
          arguments: [disable-stuttering-check]
        - name: package-comments
        - name: context-as-argument
          arguments: [{ allow-types-before: "*testing.T,testing.TB" }]
        - name: error-return
        - name: indent-error-flow
        - name: receiver-naming
        - name: superfluous-else
        - name: unused-parameter
        - name: var-naming
    # Imports point up the list in docs/architecture.md only.
    depguard:
      rules:
        foundation:
          files: ["**/internal/fault/**", "**/internal/home/**", "**/internal/janitor/**", "**/internal/plainjson/**", "**/internal/secret/**", "**/internal/wait/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/page, desc: all else builds on these }
            - { pkg: example.com/porthole/internal/web, desc: all else builds on these }
            - { pkg: example.com/porthole/internal/browser, desc: all else builds on these }
            - { pkg: example.com/porthole/internal/session, desc: all else builds on these }
        page:
          files: ["**/internal/page/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/web, desc: page packages are pure functions of the tree }
            - { pkg: example.com/porthole/internal/browser, desc: page packages are pure functions of the tree }
            - { pkg: example.com/porthole/internal/session, desc: page packages are pure functions of the tree }
            - { pkg: net/http$, desc: page packages do no I/O }
            - { pkg: os$, desc: page packages do no I/O }
        web:
          files: ["**/internal/web/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/browser, desc: the way out knows no browser }
            - { pkg: example.com/porthole/internal/session, desc: the way out knows no session }
        browser:
          files: ["**/internal/browser/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/session, desc: the browser knows no session }
        below-the-api:
          files: ["**/internal/**", "!**/internal/surface/**", "!**/internal/manual/**", "!$test"]
          deny:
            - { pkg: example.com/porthole$, desc: only surfaces use the public API }
            - { pkg: example.com/porthole/internal/surface, desc: nothing depends on a surface }
            - { pkg: example.com/porthole/internal/batch, desc: a batch is run by the public API }
        surface:
          files: ["**/internal/surface/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/browser/cdp, desc: surfaces reach the browser through the public API }
            - { pkg: example.com/porthole/internal/browser/tab, desc: surfaces reach the browser through the public API }
            - { pkg: example.com/porthole/internal/browser/action, desc: surfaces reach the browser through the public API }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/porthole]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
