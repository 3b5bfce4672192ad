# Save as .github/workflows/check-entries.yml, and replace OWNER with the account that holds your copy of dejabug.
name: Check dejabug entries

on:
  pull_request:
    paths: ['.github/dejabug/**', '.github/dejabug.y*ml']

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: false
      - uses: OWNER/dejabug@main
        with:
          check: .github/dejabug
