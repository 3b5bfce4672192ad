id: cuda/rocm-gpu-not-used
cause: rocm-setup
title: the framework doesn't find the AMD GPU through ROCm
clues:
  - signal: gpu-not-used
when:
  ml-stack: true
  mentions: [ROCm, rocminfo, "rocm{:version}"]
  gpu-vendor: amd
unless: { os: macos }
yields-to: [cpu-only-build, platform-unsupported, cuda/rocm-no-device, cuda/rocm-gfx-target, cuda/rocm-library-not-found, pytorch/no-rocm-build, jax/rocm-backend-missing]
explanation: >-
  An AMD GPU needs the framework's ROCm build, a ROCm release that supports the card, and access to `/dev/kfd`. The
  post doesn't show which of these is missing.
workarounds:
  - text: Install your framework's ROCm build, for your ROCm release. A plain `pip install` gives another one.
  - unless: { os: windows }
    text: Check that ROCm lists the card. If it doesn't, check that your account is in the `render` and `video` groups.
    run: rocminfo | grep gfx
  - when: { container: true }
    text: Start the container with `--device /dev/kfd --device /dev/dri`.
sources:
  - https://github.com/ROCm/hip/issues/3465
  - https://github.com/ROCm/legacy-rocm-build/issues/1070
examples:
  match:
    - title: TensorFlow doesn't detect my GPU
      body: I have an AMD Radeon RX 6800 with ROCm 6.1.
  near-miss:
    - title: The game doesn't detect my GPU
      body: I have an AMD Radeon RX 6800 with ROCm 6.1.
    - |
      On macOS 14:
      TensorFlow doesn't detect my GPU
      I have an AMD Radeon RX 6800 with ROCm 6.1.
