id: jax/blackwell-needs-newer-release
cause: gpu-arch-unsupported
title: this JAX predates Blackwell GPUs
when:
  xla-framework: JAX
  any:
    - { mentions: ["{:sm_90|sm_90a} {:cannot|can't} be compiled to future architecture", "Unknown compute capability {:(|}{:10|12}"] }
    - { compute-capability: ">=10", jax-gpu-release: "<0.5" }
    - { mentions: ["sm_{:100|101|120|121}{:a|} is not a recognized processor"] }
    - { compute-capability: ">=10", mentions: [Unsupported conversion from bf16 to f16] }
unless:
  - { jax-gpu-release: ">=0.6" }
  # JAX runs on the CPU there.
  - { os: windows }
symptoms:
  - be compiled to future architecture
  - Unknown compute capability
  - ptxas does not support CC
  - ptxas too old
  - no kernel image is available
  - Unsupported conversion from bf16 to f16
  - { signal: xla-cudnn-failed }
  - is not a recognized processor
  - Unsupported rounding mode for conversion
explains: [cuda-compiler-mismatch]
explanation: >-
  Blackwell GPUs, such as the RTX 50 series and the B200, need CUDA 12.8. JAX's wheels are built for them from 0.6.0 on.
  Older releases can take them for Hopper, and generate code that they can't run.
workarounds:
  - text: Upgrade JAX and NVIDIA's compiler wheel. If a project pins an older JAX, that pin has to move.
    install: { packages: ["jax>=0.6.0", "nvidia-cuda-nvcc-cu12>=12.8"], for: cuda, cuda: "12" }
    unless: { compute-capability: "11.0" }
  - text: Or move to JAX's CUDA 13 build, which needs driver 580 or later.
    install: { packages: jax, for: cuda, cuda: "13" }
sources:
  - https://github.com/jax-ml/jax/blob/jax-v0.6.0/.bazelrc
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  match:
    - "jaxlib.xla_extension.XlaRuntimeError: INTERNAL: ptxas exited with non-zero error code 65280, output: ptxas fatal   : Program with .target 'sm_90a' cannot be compiled to future architecture"
    - "jax 0.5.0 on an RTX 5090 stops with:\nUnsupported conversion from bf16 to f16\nLLVM ERROR: Unsupported rounding mode for conversion."
  near-miss:
    - "Windows 11, jax 0.4.30 on an RTX 5090. Another program says: no kernel image is available"
    - title: scatter gives a wrong result on an RTX 5090
      body: "jaxlib: 0.7.2"
    - |
      jax 0.5.0 on an RTX 4090 stops with:
      LLVM ERROR: Unsupported rounding mode for conversion.
    - |
      jaxlib: 0.7.2
      ptxas fatal : Program with .target 'sm_90a' cannot be compiled to future architecture
