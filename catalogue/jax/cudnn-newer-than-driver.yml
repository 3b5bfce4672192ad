id: jax/cudnn-newer-than-driver
cause: driver-too-old
title: cuDNN doesn't start, and driver {nvidia-driver} is probably too old for it
clues:
  - Possibly insufficient driver version
# XLA prints this line whenever cuDNN fails so. It means something only for a driver from before CUDA 12.
when: { max-cuda: "<12", xla-framework: JAX, mentions: [CUDNN_STATUS_NOT_INITIALIZED] }
unless: { jax-cuda-major: "11" }
yields-to: [gpu-out-of-memory, jax/driver-older-than-build]
explanation: Your driver supports CUDA up to {max-cuda}. A JAX or a cuDNN that was built for CUDA 12 needs driver 525 or later.
workarounds:
  - text: Install a JAX that was built for CUDA 11, which this driver can run.
    install: { packages: jax, for: cuda, cuda: "11" }
  - text: Update the NVIDIA driver to 525 or later. {where-to-update-driver}
    root: true
sources:
  - https://github.com/jax-ml/jax/issues/19768
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
examples:
  match:
    - body: |
        E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:474] Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED
        E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:478] Memory usage: 15069065728 bytes free, 16505273344 bytes total.
        E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:488] Possibly insufficient driver version: 470.57.2
      says: [cuda11]
  near-miss:
    - |
      E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:474] Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED
      E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:488] Possibly insufficient driver version: 535.104.5
    - |
      E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:474] Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED
      E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:478] Memory usage: 5242880 bytes free, 16505273344 bytes total.
      E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:488] Possibly insufficient driver version: 470.57.2
    - |
      jaxlib 0.4.23+cuda11.cudnn86
      Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED
      Possibly insufficient driver version: 470.57.2
