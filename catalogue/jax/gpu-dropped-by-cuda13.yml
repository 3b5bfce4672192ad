id: jax/gpu-dropped-by-cuda13
cause: gpu-arch-unsupported
title: JAX's CUDA 13 build doesn't support this GPU
when: { jax-cuda-major: "13", compute-capability: "<7.5" }
symptoms:
  - { signal: gpu-not-used }
  - { signal: jax-on-cpu }
  - { signal: xla-cudnn-failed }
  - no kernel image is available
  - ptxas does not support CC
  - ptxas too old
  - is not defined for option gpu-name
yields-to: [driver-unavailable]
explains: [cuda-compiler-mismatch]
explanation: CUDA 13 needs compute capability 7.5 or later, and this GPU has {compute-capability}. JAX's CUDA 12 build goes back to 5.2.
workarounds:
  - text: Switch to the CUDA 12 build.
    install: { packages: jax, for: cuda, cuda: "12" }
sources: [https://github.com/jax-ml/jax/blob/main/docs/installation.md]
examples:
  match:
    - body: |
        XlaRuntimeError: UNIMPLEMENTED: /opt/venv/nvidia/cu13/bin/ptxas ptxas too old. Falling back to the driver to compile.
        jax-cuda13-plugin  0.8.0
        | NVIDIA-SMI 580.65.06    Driver Version: 580.65.06    CUDA Version: 13.0     |
        |   0  Tesla V100-SXM2-16GB     Off |   00000000:01:00.0 Off |                  N/A |
      says: ["jax[cuda12]"]
  near-miss:
    - title: JAX doesn't see the GPU
      body: |
        jax-cuda13-plugin  0.8.0
        | NVIDIA-SMI 580.65.06    Driver Version: 580.65.06    CUDA Version: 13.0     |
        |   0  Tesla T4     Off |   00000000:01:00.0 Off |                  N/A |
