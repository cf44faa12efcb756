name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        # The upgrade test builds release 0.1.0 from the history.
        with: { fetch-depth: 0 }
      - uses: mamba-org/setup-micromamba@v2
      # buildah's chroot isolation needs root.
      - run: sudo --preserve-env env "PATH=$PATH" .ci/run
