# Save as .github/workflows/dejabug-cache.yml, and replace OWNER with the account that holds your copy of dejabug.
# Keeps dejabug's build in the cache, which GitHub clears after seven idle days. Use the same version as in dejabug.yml.
# It is a workflow of its own because GitHub turns off a scheduled workflow after 60 days without activity.
name: Keep dejabug cached

on:
  schedule:
    - cron: '23 4 * * 1,4'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  cache:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/dejabug@main
