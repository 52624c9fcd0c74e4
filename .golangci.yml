version: "2"
run:
  allow-parallel-runners: true
  build-tags: [dist, widgets]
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
          files: ["**/internal/fault/**", "**/internal/hint/**", "**/internal/home/**", "**/internal/janitor/**", "**/internal/lazy/**", "**/internal/plainjson/**", "**/internal/sandbox/**", "**/internal/secret/**", "**/internal/textfile/**", "**/internal/wait/**", "!$test"]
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
        # The children of page, each of which may import only those before it.
        page-dom:
          files: ["**/internal/page/dom/**", "!$test", "!**/domtest/**"]
          deny:
            - { pkg: example.com/porthole/internal/page/htmlfile, desc: htmlfile builds on dom }
            - { pkg: example.com/porthole/internal/page/text, desc: text builds on dom }
            - { pkg: example.com/porthole/internal/page/declared, desc: declared builds on dom }
            - { pkg: example.com/porthole/internal/page/structure, desc: structure builds on dom }
            - { pkg: example.com/porthole/internal/page/meaning, desc: meaning builds on dom }
            - { pkg: example.com/porthole/internal/page/shop, desc: shop builds on dom }
            - { pkg: example.com/porthole/internal/page/element, desc: element builds on dom }
            - { pkg: example.com/porthole/internal/page/output, desc: output builds on dom }
        page-htmlfile:
          files: ["**/internal/page/htmlfile/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/page/text, desc: text builds on htmlfile }
            - { pkg: example.com/porthole/internal/page/declared, desc: declared builds on htmlfile }
            - { pkg: example.com/porthole/internal/page/structure, desc: structure builds on htmlfile }
            - { pkg: example.com/porthole/internal/page/meaning, desc: meaning builds on htmlfile }
            - { pkg: example.com/porthole/internal/page/shop, desc: shop builds on htmlfile }
            - { pkg: example.com/porthole/internal/page/element, desc: element builds on htmlfile }
            - { pkg: example.com/porthole/internal/page/output, desc: output builds on htmlfile }
        page-text:
          files: ["**/internal/page/text/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/page/declared, desc: declared builds on text }
            - { pkg: example.com/porthole/internal/page/structure, desc: structure builds on text }
            - { pkg: example.com/porthole/internal/page/meaning, desc: meaning builds on text }
            - { pkg: example.com/porthole/internal/page/shop, desc: shop builds on text }
            - { pkg: example.com/porthole/internal/page/element, desc: element builds on text }
            - { pkg: example.com/porthole/internal/page/output, desc: output builds on text }
        page-declared:
          files: ["**/internal/page/declared/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/page/structure, desc: structure builds on declared }
            - { pkg: example.com/porthole/internal/page/meaning, desc: meaning builds on declared }
            - { pkg: example.com/porthole/internal/page/shop, desc: shop builds on declared }
            - { pkg: example.com/porthole/internal/page/element, desc: element builds on declared }
            - { pkg: example.com/porthole/internal/page/output, desc: output builds on declared }
        page-structure:
          files: ["**/internal/page/structure/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/page/meaning, desc: meaning builds on structure }
            - { pkg: example.com/porthole/internal/page/shop, desc: shop builds on structure }
            - { pkg: example.com/porthole/internal/page/element, desc: element builds on structure }
            - { pkg: example.com/porthole/internal/page/output, desc: output builds on structure }
        page-meaning:
          files: ["**/internal/page/meaning/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/page/shop, desc: shop builds on meaning }
            - { pkg: example.com/porthole/internal/page/element, desc: element builds on meaning }
            - { pkg: example.com/porthole/internal/page/output, desc: output builds on meaning }
        page-shop:
          files: ["**/internal/page/shop/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/page/element, desc: element builds on shop }
            - { pkg: example.com/porthole/internal/page/output, desc: output builds on shop }
        page-element:
          files: ["**/internal/page/element/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/page/output, desc: output builds on element }
        web:
          files: ["**/internal/web/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/browser, desc: the way out knows no browser }
            - { pkg: example.com/porthole/internal/session, desc: the way out knows no session }
        pdf:
          files: ["**/internal/pdf/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/web, desc: a PDF reaches nothing outside itself }
            - { pkg: example.com/porthole/internal/browser, desc: a PDF is read without a browser }
            - { pkg: example.com/porthole/internal/session, desc: the reader knows no session }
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
            - { pkg: example.com/porthole/internal/flow, desc: a flow is run by the public API }
        size:
          files: ["**/*.go", "!**/exampleshop/**", "!**/bench/**", "!**/e2e/**", "!$test"]
          deny:
            - { pkg: text/template, desc: "it calls methods by name, so the linker keeps all of them: 5 MB" }
            - { pkg: html/template, desc: "it calls methods by name, so the linker keeps all of them: 5 MB" }
        surface:
          # track takes part in steps as a hook, and so needs their types.
          files: ["**/internal/surface/**", "!**/internal/surface/compat/track/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/browser/cdp, desc: surfaces reach the browser through the public API }
            - { pkg: example.com/porthole/internal/browser/tab, desc: surfaces reach the browser through the public API }
        surface-steps:
          # The registry reads the table of steps, and the compatibility sets follow a step with a hook.
          files: ["**/internal/surface/**", "!**/op/act.go", "!**/compat/track/**", "!$test"]
          deny:
            - { pkg: example.com/porthole/internal/browser/action, desc: surfaces reach the browser through the public API }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/porthole]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
