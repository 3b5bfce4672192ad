id: jax/metal-unsupported-operation
cause: platform-unsupported
title: Apple's experimental jax-metal plugin runs only a part of JAX
errors:
  - "failed to legalize operation '{:mhlo|stablehlo|func|chlo}.{:word}'"
  - "not found for platform METAL"
  - "not supported on METAL backend"
  - "Unable to serialize MPS module"
  - "current mps dialect version is"
  - "MPSGraphExecutable{:text}unrecognized selector"
  - "'mps.{:word}' op"
  - "MPSGraphExecutable.mm{...}failed assertion"
clues:
  # The plugin's greeting, for a log that was cut or a failure with no message of its own.
  - "{:Platform METAL is experimental|JAX Apple GPU support is experimental}"
when:
  any:
    - mentions: [jax-metal, "platform METAL", METAL backend, JAX Apple GPU support, current mps dialect version]
    - mentions: [{ signal: uses-jax }, "{:mhlo|stablehlo}.{:word}"]
      any: [{ gpu-vendor: apple }, { mentions: [metal, mps, Apple Silicon] }]
flags:
  macos-predates-metal-plugin: { when: { mentions: [current mps dialect version, unrecognized selector] } }
yields-to: [jax/metal-lags-jaxlib, package-mismatch, removed-api]
explanation:
  - when: { macos-predates-metal-plugin: true }
    text: >-
      The plugin compiles through macOS's own Metal libraries, and this error usually means that they are older than it
      expects.
  - >-
    Among its gaps are float64, complex numbers and much of the linear algebra.
    The JAX team doesn't support Mac GPUs.
workarounds:
  - when: { macos-predates-metal-plugin: true }
    text: Update macOS.
  - text: Run on the CPU, where all of JAX works.
    run: export JAX_PLATFORMS=cpu
  - when: { jax-metal: "<0.1.1" }
    text: Later plugins fill some gaps.
    install: { packages: ["jax==0.5.0", "jax-metal==0.1.1"], for: cpu }
    unless: { os: [linux, windows] }
  - when: { jax: ">0.5.0" }
    text: Or go back to the last JAX that works with the plugin.
    install: { packages: "jax==0.5.0", for: cpu }
    unless: { os: [linux, windows] }
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md#mac-gpu
  - https://github.com/jax-ml/jax/issues/18678
  - https://github.com/jax-ml/jax/issues/20338
examples:
  match:
    - |
      Platform 'METAL' is experimental and not all JAX functionality may be correctly supported!
      XlaRuntimeError: UNKNOWN: <stdin>:1:0: error: failed to legalize operation 'mhlo.cholesky'
    - "NotImplementedError: MLIR translation rule for primitive 'eigh' not found for platform METAL"
    - body: "With jax-metal: error: current mps dialect version is 1.0.0, can't parse version 1.1.0"
      says: [Update macOS]
    - title: jax-metal crashes in a scan
      body: "WARNING: Platform 'METAL' is experimental and not all JAX functionality may be correctly supported!"
    - |
      WARNING: Platform 'METAL' is experimental and not all JAX functionality may be correctly supported!
      error: failed to legalize operation 'mhlo.cholesky'
  near-miss:
    - "iree-compile: error: failed to legalize operation 'stablehlo.cholesky'"
