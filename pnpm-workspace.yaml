packages:
  - packages/*
  - test
allowBuilds:
  esbuild: false
# Two places where kubectl departs from the YAML specification: it lets brackets and quotes continue at any
# indentation, and a merge key overrides the keys above it.
patchedDependencies:
  js-yaml@5.7.0: packages/toolchain/patches/js-yaml.patch
  # Exports the parser alone, and completes its grammar: `[?x]`, `{?k: v}`, `.5`, raw and byte strings, and one
  # precedence for all relations.
  '@marcbachmann/cel-js@8.0.0': packages/toolchain/patches/cel-js.patch
