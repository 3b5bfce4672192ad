id: jax/cublas-held-back
cause: cuda-library-mismatch
title: cuBLAS is older than the cuSOLVER beside it
errors: [cuSolver internal error]
when: { any: [{ jax-gpu-release: "0.6.1" }, { jax-cuda12-plugin: "0.6.1" }] }
unless: { nvidia-cublas-cu12: ">=12.9" }
explanation: >-
  JAX 0.6.1 holds cuBLAS below 12.9, while pip installs the cuSOLVER of CUDA 12.9, which doesn't start with it. JAX 0.6.2
  lifted the limit.
workarounds:
  - text: Upgrade JAX and cuBLAS together.
    install: { packages: ["jax>=0.6.2", "nvidia-cublas-cu12>=12.9"], for: cuda, cuda: "12" }
  - text: To stay on 0.6.1, upgrade cuBLAS alone, and ignore the warning about the limit.
    install: { packages: nvidia-cublas-cu12, release: newest }
sources:
  - https://github.com/jax-ml/jax/issues/29475
  - https://github.com/jax-ml/jax/commit/c892cda147
examples:
  match:
    - |
      XlaRuntimeError: INTERNAL: jaxlib/gpu/solver_handle_pool.cc:37: operation gpusolverDnCreate(&handle) failed: cuSolver internal error
      jaxlib: 0.6.1
  near-miss:
    - |
      XlaRuntimeError: INTERNAL: jaxlib/gpu/solver_handle_pool.cc:37: operation gpusolverDnCreate(&handle) failed: cuSolver internal error
      jaxlib: 0.4.30
    - |
      XlaRuntimeError: INTERNAL: cuSolver internal error
      jaxlib              0.6.1
      nvidia-cublas-cu12  12.9.0.13
