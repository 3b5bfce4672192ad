id: jax/cublas-frees-memory-twice
cause: cuda-library-mismatch
title: this cuBLAS has a known bug on data-centre Blackwell GPUs
clues:
  - has a known issue where many kernels free TMEM buffers multiple times
explanation: >-
  With cuBLAS 12.8 to 13.1, results can be silently corrupted when a cuBLAS kernel runs at the same time as another
  kernel. The fix is in cuBLAS 13.2, so it needs JAX's CUDA 13 build.
workarounds:
  - text: Upgrade cuBLAS.
    install: "nvidia-cublas>=13.2"
    when: { jax-cuda-major: "13" }
  - text: Move to the CUDA 13 build, which needs driver 580 or later.
    install: { packages: [jax, "nvidia-cublas>=13.2"], for: cuda, cuda: "13" }
    unless: { jax-cuda-major: "13" }
sources: [https://github.com/jax-ml/jax/blob/main/jax_plugins/cuda/__init__.py]
examples:
  match:
    - title: What does this cuBLAS warning mean?
      body: cuBLAS < 13.2 (120901 found) has a known issue where many kernels free TMEM buffers multiple times.
  near-miss:
    - "My kernel frees its TMEM buffers twice."
