id: jax/driver-older-than-build
cause: driver-too-old
title: the NVIDIA driver is too old for JAX's CUDA {jax-cuda-major} build
when: { max-cuda: "<{jax-cuda-major}" }
symptoms:
  - { signal: gpu-not-used }
  - { signal: jax-on-cpu }
  - { signal: xla-cudnn-failed }
  - "Unable to load {:CUDA|cuDNN|cuBLAS|cuPTI|cuSPARSE}"
  - driver version is insufficient
  - device kernel image is invalid
  - No visible GPU devices
unless: { os: windows }
explanation: >-
  CUDA {jax-cuda-major} needs driver {cuda-major[jax-cuda-major].min-driver} or later, and yours stops at CUDA {max-cuda}. pip
  installs the CUDA libraries, but never the driver.
workarounds:
  - text: Switch to the CUDA 12 build, which your driver can run.
    install: { packages: jax, for: cuda }
    when: { max-cuda: "12" }
  - text: Switch to the last JAX that was built for CUDA 11.
    install: { packages: jax, for: cuda }
    when: { max-cuda: "11" }
  - text: Update the NVIDIA driver to {cuda-major[jax-cuda-major].min-driver} or later.
    root: true
sources: [https://github.com/jax-ml/jax/blob/main/docs/installation.md]
examples:
  match:
    - title: JAX doesn't see the GPU
      body: |
        jax-cuda13-plugin  0.8.0
        | NVIDIA-SMI 550.54.15    Driver Version: 550.54.15    CUDA Version: 12.4     |
      says: ["580", "jax[cuda12]"]
  near-miss:
    - title: JAX doesn't see the GPU
      body: |
        jax-cuda12-plugin  0.8.0
        | NVIDIA-SMI 525.60.13    Driver Version: 525.60.13    CUDA Version: 12.0     |
    - |
      On Windows 11, JAX doesn't see the GPU.
      jax-cuda13-plugin  0.8.0
      NVIDIA-SMI 550.54.15    Driver Version: 550.54.15    CUDA Version: 12.4
