id: jax/ptxas-older-than-ptx
cause: cuda-compiler-mismatch
title: the `ptxas` that XLA found is too old for the code that XLA generates
errors:
  - "Unsupported .version {wanted:version}; current version is {known:version}"
  - "You are using ptxas {:word}, but {:TF|XLA} requires ptxas"
  - "nvlink fatal : Input file {:text} newer than toolkit"
  - "{:XLA|TF} requires ptxas version"
  - "{:ptxas|nvlink} fatal : Unknown {:option|arch name}"
clues:
  - ptxas unsupported version
  - "ptxas version {:issue|error|mismatch|problem}"
when: { xla-framework: JAX }
yields-to: [cuda-compiler-missing, driver-too-old]
# The driver's own compiler says the same of itself.
unless: { mentions: [ptxas application ptx input] }
explanation:
  - >-
    XLA generates PTX {wanted}, which needs CUDA {ptx-isa[wanted].cuda}, and this `ptxas` stops at PTX {known}. It is
    usually a system toolkit's, found on `PATH`.
  - XLA is using the tools of an older CUDA toolkit, usually one that it found on `PATH`.
workarounds:
  - text: Install a newer `ptxas`, and point XLA at it.
    run: "{xla-use-pip-compiler}"
  - text: Or take the old toolkit off `PATH`. On a cluster, unload its module or load a newer one.
sources:
  - https://github.com/jax-ml/jax/issues/25344
  - https://github.com/openxla/xla/blob/main/xla/stream_executor/cuda/subprocess_compilation.cc
examples:
  match:
    - body: "jaxlib.xla_extension.XlaRuntimeError: INTERNAL: ptxas exited with non-zero error code 65280, output: ptxas /tmp/a.ptx, line 5; fatal   : Unsupported .version 8.3; current version is '8.2'"
      says: [CUDA 12.3]
  near-miss:
    - "ptxas application ptx input, line 9; fatal: Unsupported .version 7.2; current version is '7.1'"
    - "ptxas kernel.ptx, line 5; fatal : Unsupported .version 8.3; current version is '8.2'"
    - |
      JAX stops with:
      ptxas application ptx input, line 9; fatal : Unsupported .version 7.2; current version is '7.1'
