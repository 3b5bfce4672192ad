id: jax/cudnn-release-refused
cause: cudnn-mismatch
title: JAX refuses this cuDNN release, which has a known bug
errors:
  - cuDNN 9.10.0 had a binary backward-compatibility issue
  - had an issue that caused some multi-GPU matmuls
explanation: >-
  cuDNN 9.10.0 broke binary compatibility, and releases up to it can give wrong matrix products on several GPUs when they
  run with cuBLAS 12.9 or later. JAX won't start its CUDA backend in either case.
let:
  cudnn-wheel-cuda: [{ when: { cuda-13-in-use: true }, text: "13" }, "12"]
workarounds:
  - text: Upgrade cuDNN.
    install: "nvidia-cudnn-cu{cudnn-wheel-cuda}>=9.10.1,<10"
  - text: Or use a single GPU.
    run: export CUDA_VISIBLE_DEVICES=0
    when: { mentions: [multi-GPU matmuls] }
sources: [https://github.com/jax-ml/jax/blob/main/jax_plugins/cuda/__init__.py]
examples:
  match:
    - "RuntimeError: cuDNN < 9.10.0 (90800 found) had an issue that caused some multi-GPU matmuls, in which the same finalized execution plan is used across different GPUs"
  near-miss: [cuDNN 9.10.0 is installed and multi-GPU matmuls are slow.]
