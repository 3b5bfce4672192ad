id: jax/cublas-failed-to-start
cause: gpu-out-of-memory
title: an NVIDIA library can't start, usually because the GPU's memory is already reserved
errors:
  - failed to create cublas handle
  - Failure to initialize cublas may be due to OOM
  - Attempting to perform BLAS operation using StreamExecutor without BLAS support
  - No BLAS support for stream
  - Failed to initialize BLAS support
  - Unable to get Blas support
  - GetBlasGemmAlgorithms
  - "operation {:gpu|cu}blasCreate(&handle) failed"
  - cuSolver allocation failed
  - cuBLAS allocation failed
  - Failed to allocate work area
  - Failed to create cuFFT batched plan with scratch allocator
when: { xla-framework: JAX }
yields-to: [jax/out-of-memory, cuda-library-missing, cuda-library-mismatch, cudnn-mismatch, driver-too-old, gpu-arch-unsupported]
explanation: >-
  NVIDIA's libraries allocate outside JAX's pool. JAX reserves 75% of the GPU at start-up, and TensorFlow nearly all, so
  little may be left for them, above all on a small or shared GPU.
workarounds:
  - text: Have JAX, and TensorFlow if it is imported too, take memory only as they need it.
    run: export XLA_PYTHON_CLIENT_PREALLOCATE=false TF_FORCE_GPU_ALLOW_GROWTH=true
  - text: See whether other processes are holding memory.
    run: nvidia-smi
  - text: If plenty is free, cuBLAS may be the wrong version. Install the one that JAX asks for.
    install: { packages: jax, for: cuda }
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/faq.rst
  - https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst
examples:
  match:
    - "E external/xla/xla/stream_executor/cuda/cuda_blas.cc:190] failed to create cublas handle: the library was not initialized"
  near-miss:
    - "E tensorflow/stream_executor/cuda/cuda_blas.cc:366] failed to create cublas handle: CUBLAS_STATUS_NOT_INITIALIZED"
