id: jax/library-starved-of-memory
cause: gpu-out-of-memory
title: cuDNN can't start because the GPU's memory is taken
errors: ["Memory usage: {free:number} bytes free, {:number} bytes total"]
when: { free: "<300000000", mentions: [{ signal: xla-cudnn-failed }, Possibly insufficient driver version] }
explanation: >-
  Only {free} bytes were free when cuDNN started. JAX and TensorFlow each reserve most of the GPU, so a second process, or
  both in one program, leaves nothing. A line about the driver's version can follow, but it is only a guess.
workarounds:
  - text: Have both frameworks take memory only as they need it.
    run: export XLA_PYTHON_CLIENT_PREALLOCATE=false TF_FORCE_GPU_ALLOW_GROWTH=true
  - text: See which processes hold the memory, and end those that are yours and idle.
    run: nvidia-smi
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/faq.rst
  - https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst
examples:
  match:
    - |
      E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:439] Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED
      E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:443] Memory usage: 5242880 bytes free, 25387131392 bytes total.
  near-miss:
    - |
      E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:439] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
      E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:443] Memory usage: 20637514752 bytes free, 25387131392 bytes total.
