id: jax/nccl-not-loaded
cause: nccl-failure
title: JAX can't load NCCL, which it needs for more than one GPU
errors:
  - "Unable to load NCCL library"
  - "Multi-GPU collectives will not work"
explains: [cuda-library-missing]
explanation: Since 0.4.18 jaxlib no longer has NCCL built in. It comes with JAX's CUDA extra, but not with a local CUDA toolkit.
workarounds:
  - unless: [{ cuda-13-in-use: true }, { jaxlib.cuda: "<12" }]
    text: Install NCCL for CUDA 12 beside JAX.
    install: nvidia-nccl-cu12
  - when: { cuda-13-in-use: true }
    text: Install NCCL for CUDA 13 beside JAX.
    install: nvidia-nccl-cu13
  - text: If you use a system NCCL, put the folder with `libnccl.so.2` on `LD_LIBRARY_PATH`.
sources:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md#jaxlib-0418-oct-6-2023
examples:
  match:
    - "XlaRuntimeError: INTERNAL: NCCL operation ncclGetUniqueId(&id) failed: Unable to load NCCL library. Multi-GPU collectives will not work."
  near-miss:
    - "NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation"
