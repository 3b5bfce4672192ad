id: cuda/wsl-container-toolkit-too-old
cause: driver-unavailable
title: the container runtime is too old for this NVIDIA driver
errors:
  - "cudaGetDeviceCount(){...}Error 500: named symbol not found"
  - "cuInit{:(0) failed|}: {:INTERNAL: CUDA error: Failed call to cuInit: |}CUDA_ERROR_NOT_FOUND"
  - "Error 500: named symbol not found"
unless: [{ other-software: true }, { nvidia-driver: "<555" }]
explanation: >-
  Error 500 at start-up is known from containers on Windows and WSL 2. Drivers from 555 on need one more library in the
  container, and older container tools don't pass it in, although `nvidia-smi` still works.
workarounds:
  - text: With Docker Desktop, update it to 4.31 or later.
  - text: With Docker installed inside WSL, update the NVIDIA Container Toolkit to 1.14.4 or later, and restart Docker.
    root: true
sources:
  - https://github.com/NVIDIA/nvidia-container-toolkit/issues/520
examples:
  match:
    - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 500: named symbol not found"
  near-miss:
    - "Failed to get module function: CUDA_ERROR_NOT_FOUND: named symbol not found"
    - |
      The Jellyfin container stops with:
      Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 500: named symbol not found
    - |
      cudaGetDeviceCount() failed. Error 500: named symbol not found
      NVIDIA-SMI 460.91.03    Driver Version: 460.91.03    CUDA Version: 11.2
