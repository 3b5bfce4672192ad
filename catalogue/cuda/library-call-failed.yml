id: cuda/library-call-failed
cause: gpu-out-of-memory
title: a CUDA library failed, perhaps for lack of GPU memory
hint: true
clues:
  - "CUDNN_STATUS_{:NOT_INITIALIZED|INTERNAL_ERROR|EXECUTION_FAILED}"
  - "CUBLAS_STATUS_{:EXECUTION_FAILED|INTERNAL_ERROR}"
  - CUFFT_INTERNAL_ERROR
yields-to: [cudnn-mismatch, cuda-library-mismatch, cuda-library-missing, driver-too-old, driver-unavailable, gpu-arch-unsupported]
explanation: >-
  This status doesn't say what went wrong. The usual reasons are a full GPU, a library that is older than the GPU or the
  framework, and an earlier kernel that failed unnoticed.
workarounds:
  - text: Try a much smaller batch, with nothing else on the GPU.
  - unless: { os: windows }
    text: Rule out a second copy of the library.
    run: unset LD_LIBRARY_PATH
  - text: Have errors reported where they happen, and run again.
    run: export CUDA_LAUNCH_BLOCKING=1
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst
examples:
  match:
    - "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"
  near-miss:
    - "cudnnCreate returned CUDNN_STATUS_SUCCESS"
