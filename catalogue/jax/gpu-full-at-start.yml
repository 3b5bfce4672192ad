id: jax/gpu-full-at-start
cause: gpu-out-of-memory
title: the GPU was already full when JAX started
errors:
  - "cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY"
  - "unable to create StreamExecutor for CUDA:{:number}: {:text}CUDA_ERROR_OUT_OF_MEMORY"
  - "error before creating cudnn handle (2): cudaErrorMemoryAllocation"
when: { xla-framework: JAX }
explanation: >-
  There was no room even for a CUDA context. JAX opens every GPU that it can see, and each JAX process takes 75% of a GPU,
  so another job or a forgotten notebook is enough.
workarounds:
  - text: Start every JAX process without its reservation of memory, so that they can share the GPU.
    run: export XLA_PYTHON_CLIENT_PREALLOCATE=false
  - text: See which processes hold the memory, and end those that are yours and idle.
    run: nvidia-smi
  - text: On a machine with several GPUs, set `CUDA_VISIBLE_DEVICES` to the number of a free one.
sources: [https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst]
examples:
  match:
    - "W external/xla/xla/service/platform_util.cc:198] unable to create StreamExecutor for CUDA:0: failed initializing StreamExecutor for CUDA device ordinal 0: INTERNAL: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY: out of memory"
  near-miss:
    - "W external/xla/xla/service/platform_util.cc:198] unable to create StreamExecutor for CUDA:0: INTERNAL: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_ECC_UNCORRECTABLE"
    - |
      TensorFlow stops with:
      failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY
