# Fails when upstream has moved ahead of the catalogue. docs/upstream.md says what to do then.
name: Compare with upstream

on:
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    # Naming the shell turns on pipefail.
    shell: bash

jobs:
  compare:
    name: ${{ matrix.script }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # It reads a few files at many tags, so git fetches each as it is needed.
          - script: tables
            clone: --filter=blob:none
            repositories: jax-ml/jax pytorch/test-infra pytorch/pytorch.github.io tensorflow/docs numpy/numpy scipy/scipy
          - script: wordings
            clone: --single-branch
            repositories: jax-ml/jax bitsandbytes-foundation/bitsandbytes NVIDIA/nccl openxla/xla pytorch/pytorch
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0
        with:
          node-version: 24
      - run: npm ci

      - name: Clone
        env:
          OPTION: ${{ matrix.clone }}
          REPOSITORIES: ${{ matrix.repositories }}
        run: |
          for repository in $REPOSITORIES; do
            git clone --quiet --bare "$OPTION" "https://github.com/$repository" "$RUNNER_TEMP/clones/${repository#*/}"
          done

      - name: Compare
        env:
          SCRIPT: ${{ matrix.script }}
        run: |
          npm run --silent "upstream:$SCRIPT" -- "$RUNNER_TEMP/clones" | tee -a "$GITHUB_STEP_SUMMARY"
          git diff --exit-code catalogue
