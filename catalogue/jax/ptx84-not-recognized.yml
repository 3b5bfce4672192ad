id: jax/ptx84-not-recognized
cause: cuda-compiler-mismatch
title: jaxlib 0.4.27 asks its compiler for a PTX version that the compiler doesn't know
errors: ["+ptx84 is not a recognized feature"]
unless: { xla-framework: TensorFlow }
fixed-in: { package: jaxlib, version: "0.4.28", install: { packages: "jax>=0.4.28", for: cuda } }
explanation: >-
  With the `ptxas` of CUDA 12.4, jaxlib 0.4.27 asks LLVM for PTX 8.4, which that LLVM predates. It prints this line at each
  compilation, and carries on.
workarounds:
  - text: To stay on 0.4.27, use the `ptxas` of CUDA 12.3.
    install: "nvidia-cuda-nvcc-cu12==12.3.107"
    unless: { jaxlib: ">=0.4.28" }
  - text: Or go back to 0.4.26.
    install: { packages: "jax==0.4.26", for: cuda, cuda: "12" }
    unless: { jaxlib: ">=0.4.28" }
sources:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
  - https://github.com/jax-ml/jax/issues/21121
examples:
  match:
    - title: A warning at every compilation
      body: |
        '+ptx84' is not a recognized feature for this target (ignoring feature)
        jaxlib: 0.4.27
      says: ["0.4.28", nvidia-cuda-nvcc-cu12==12.3.107]
  near-miss:
    - "'+ptx85' is not a recognized feature for this target (ignoring feature)"
    - "TensorFlow prints: '+ptx84' is not a recognized feature for this target (ignoring feature)"
