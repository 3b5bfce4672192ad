id: jax/cudnn-dropped-gpu
cause: gpu-arch-unsupported
title: the installed cuDNN probably no longer supports this GPU
errors:
  - "unknown cudnn status: 5003"
  - CUDNN_STATUS_EXECUTION_FAILED_CUDART
when: { xla-framework: JAX, compute-capability: "<7.5" }
unless: [{ nvidia-cudnn-cu12: "<9.11" }, { jax-cuda-major: "13" }]
explanation: cuDNN has dropped GPUs before Turing, starting with 9.11, but JAX's extra still lets pip install such a release. Convolutions then fail, while the rest works.
workarounds:
  - text: Install a cuDNN that still supports it.
    install: "nvidia-cudnn-cu12>=9.10.1,<9.11"
sources:
  - https://github.com/JuliaGPU/CUDA.jl/issues/2890
  - https://github.com/jax-ml/jax/blob/main/build/nvidia-requirements.txt
  - https://github.com/immich-app/immich/pull/23110
  - https://github.com/Quansight/open-gpu-server/issues/69
examples:
  match:
    - |
      jaxlib._jax.XlaRuntimeError: UNKNOWN: <unknown cudnn status: 5003>
      |   0  NVIDIA GeForce GTX 1080 Ti     Off |   00000000:01:00.0 Off |                  N/A |
  near-miss:
    - |
      jaxlib._jax.XlaRuntimeError: UNKNOWN: <unknown cudnn status: 5003>
      |   0  NVIDIA GeForce RTX 4090     Off |   00000000:01:00.0 Off |                  N/A |
    - |
      On a GTX 1080 Ti:
      jaxlib._jax.XlaRuntimeError: UNKNOWN: <unknown cudnn status: 5003>
      nvidia-cudnn-cu12  9.8.0.87
    - |
      On a GTX 1080 Ti:
      jaxlib._jax.XlaRuntimeError: UNKNOWN: <unknown cudnn status: 5003>
      jax-cuda13-plugin  0.8.0
