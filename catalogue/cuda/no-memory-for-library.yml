id: cuda/no-memory-for-library
cause: gpu-out-of-memory
title: too little GPU memory is left for a CUDA library
errors:
  - "{:CUBLAS|CUDNN|CUSOLVER|CUSPARSE}_STATUS_ALLOC_FAILED"
  - CUFFT_ALLOC_FAILED
  - CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED
  - CUSOLVER_STATUS_INTERNAL_ERROR, when calling cusolverDnCreate
clues:
  - CUBLAS_STATUS_NOT_INITIALIZED
  - failed to create cublas handle
  - "{ambiguous:Could not create cudnn handle|cuDNN error}: CUDNN_STATUS_{:NOT_INITIALIZED|INTERNAL_ERROR}"
  - "{ambiguous:CUBLAS|CUDNN}_STATUS_EXECUTION_FAILED"
# A wrong version or a bug gives the `ambiguous` wordings too, so those need another sign.
when:
  any:
    - ambiguous: unknown
    - gpu-memory-free: "<500"
    - { uses-jax: false, mentions: ["cudnn handle: CUDNN_STATUS_INTERNAL_ERROR"] }
unless:
  - other-software: true
  - { ambiguous: known, gpu-memory-free: ">=2000" }
  - mentions: [device-side assert triggered, "Assertion srcIndex < srcSelectDimSize failed", "Assertion t >= 0"]
yields-to:
  - jax/cublas-failed-to-start
  - jax/library-starved-of-memory
  - cudnn-mismatch
  - cuda-library-mismatch
  - cuda-library-missing
  - cuda-compiler-mismatch
  - driver-too-old
  - driver-unavailable
  - gpu-arch-unsupported
explanation: >-
  cuBLAS and cuDNN need some free GPU memory of their own. This error usually means that the framework or another
  process had already taken it, although the message doesn't say so.
workarounds:
  - when: { uses-jax: true }
    text: Leave the libraries more room than JAX does by default.
    run: export XLA_PYTHON_CLIENT_MEM_FRACTION=.5
  - when: { uses-tensorflow: true }
    text: Keep TensorFlow from reserving nearly all the memory when it starts.
    run: export TF_FORCE_GPU_ALLOW_GROWTH=true
  - text: Use a smaller batch or a smaller model.
    tried: { signal: smaller-batch }
  - text: Close whatever else is using the GPU.
    run: "{list-gpu-processes}"
  - unless: [{ uses-jax: true }, { uses-tensorflow: true }]
    text: If plenty of memory is free, an earlier kernel has failed, often on an index out of range. Set this and run again to see which.
    run: export CUDA_LAUNCH_BLOCKING=1
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst
  - https://github.com/tensorflow/docs/blob/master/site/en/guide/gpu.ipynb
  - https://github.com/OpenBMB/VisCPM/issues/3
examples:
  match:
    - "RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"
    - body: "With TensorFlow 2.3:\nE tensorflow/stream_executor/cuda/cuda_dnn.cc:328] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR"
      says: [TF_FORCE_GPU_ALLOW_GROWTH]
  near-miss:
    - |
      Indexing.cu:1146: indexSelectLargeIndex: Assertion `srcIndex < srcSelectDimSize` failed.
      RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`
    - |
      cuda_dnn.cc:535] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
      cuda_dnn.cc:539] Memory usage: 23000000000 bytes free, 25000000000 bytes total.
    - |
      LAMMPS stops with:
      CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`
    - "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"
