id: jax/cuda-extra-not-provided
cause: cpu-only-build
title:
  - JAX {release} has no {extra} extra, so no CUDA support came with it
  - this JAX release has no such extra, so no CUDA support came with it
errors:
  - "jax {release:version} does not provide the extra {:cuda|gpu}"
  - regex: 'jax (?P<release>[0-9][0-9.]+) does not provide the extra (?P<extra>(?:cuda|gpu)[\w-]*)'
    near: does not provide the extra
  - regex: 'jax==(?P<release>[0-9][0-9.]+).? does not have an extra named .?(?P<extra>(?:cuda|gpu)[\w-]*)'
    near: does not have an extra named
unless:
  - { os: macos }
  - { jax-built-for: known }
# The last three come from a CUDA build, so the warning was from another attempt.
yields-to: [platform-unsupported, no-matching-wheel, cuda-library-mismatch, cudnn-mismatch, driver-too-old]
explanation:
  - when: { os: windows }
    text: There are no CUDA wheels for native Windows, so the installer falls back to a release that lacks the extra, and only warns.
  - >-
    The installer only warns about an unknown extra, and then installs JAX for the CPU. Either the name belongs to
    another release, or pip found no CUDA wheel to match and walked back to a release that lacks the extra.
workarounds:
  - text: pip stops at JAX 0.4.13 on Python 3.8, and the extra came later.
    when: { release: "0.4.13", python: unknown }
    install: { packages: "jax>=0.4.30", for: cuda, new-environment: true }
  - text: Install JAX's CUDA build together with the NVIDIA libraries that it needs.
    install: { packages: jax, for: cuda }
    unless: { release: "0.4.13", python: unknown }
  - text: >-
      For a release before 0.4.30, use the extra from its own README and add
      `-f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html`.
    unless: [{ os: windows }, { release: ">=0.4.30" }]
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  match:
    - body: "WARNING: jax 0.6.0 does not provide the extra 'cuda12-pip'"
      says: ["jax[cuda12]"]
    - "warning: The package `jax==0.4.20` does not have an extra named `cuda12`"
  near-miss:
    - "WARNING: jax 0.4.30 does not provide the extra 'docs'"
    - |
      On macOS 14:
      WARNING: jax 0.6.0 does not provide the extra 'cuda12-pip'
    - |
      jax-cuda12-plugin 0.6.2
      WARNING: jax 0.6.0 does not provide the extra 'cuda12-pip'
