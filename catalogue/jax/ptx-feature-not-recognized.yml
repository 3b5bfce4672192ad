id: jax/ptx-feature-not-recognized
cause: cuda-compiler-mismatch
title:
  - the CUDA compiler is newer than this XLA, which doesn't know `+ptx{ptx}`
  - the CUDA compiler is newer than this XLA
errors: ["+ptx{ptx:number} is not a recognized feature"]
# JAX has an entry of its own for this one.
unless: { ptx: "84", any: [{ xla-framework: JAX }, { xla-framework: unknown }] }
explanation: >-
  XLA chooses a PTX version to suit the `ptxas` that it finds, and its built-in LLVM predates that version. LLVM prints this
  line at each compilation, and carries on without the feature.
workarounds:
  - text: Upgrade JAX and its plugin together, for a newer LLVM.
    install: { packages: jax, for: cuda, release: newest }
    when: { xla-framework: JAX }
    unless: { says: [from source] }
  - text: Build from a newer commit, or with an older CUDA toolkit.
    when: { says: [from source] }
  - text: Upgrade TensorFlow, for a newer LLVM. If TensorFlow is imported beside JAX, the line can come from either.
    install: { packages: tensorflow, for: cuda, release: newest }
    when: { uses-tensorflow: true }
    unless: { os: [windows, macos] }
  - text: If your results are right, you can leave it.
sources:
  - https://github.com/jax-ml/jax/issues/25846
  - https://github.com/openxla/xla/issues/16431
examples:
  match:
    - title: A warning at every compilation
      body: |
        '+ptx85' is not a recognized feature for this target (ignoring feature)
        jaxlib: 0.4.38
      never: ["0.4.28"]
  near-miss:
    - "'+avx512fp16' is not a recognized feature for this target (ignoring feature)"
    - "JAX prints: '+ptx84' is not a recognized feature for this target (ignoring feature)"
