id: cuda/rocm-no-device
cause: rocm-setup
title: ROCm can't reach the AMD GPU
errors:
  - No HIP GPUs are available
  - no ROCm-capable device is detected
  - hipErrorNoDevice
  - HIP_ERROR_NoDevice
  - "Unable to open /dev/kfd"
  - ROCk module is NOT loaded
  - "hsa api call failure at"
  - "hsa_init failed"
  - "rocminfo{...}HSA_STATUS_ERROR_OUT_OF_RESOURCES"
  - "HSA_STATUS_ERROR_OUT_OF_RESOURCES{:text}rocminfo"
  - "kfd not supported on this ASIC"
  - "Driver not initialized (amdgpu not found in modules)"
unless: { other-software: true }
explains: [driver-unavailable]
explanation:
  - when: { gpu-vendor: nvidia }
    text: This is a ROCm build, for AMD GPUs, but the post shows an NVIDIA card.
  - >-
    ROCm is installed, but it can open no GPU. Usually your account has no access to `/dev/kfd`, the `amdgpu` driver isn't
    loaded, a container wasn't given the devices, or this release doesn't support the card.
workarounds:
  - when: { gpu-vendor: nvidia }
    text: Uninstall the framework, and install its CUDA build.
  - when: { container: true }
    text: Start the container with `--device /dev/kfd --device /dev/dri`.
  - unless: [{ os: windows }, { wsl: true }, { gpu-vendor: nvidia }]
    text: Join the groups that may use the GPU, then log out and in again.
    run: sudo usermod -a -G render,video "$LOGNAME"
    tried: { signal: joined-gpu-groups }
    root: in-place
  - unless: [{ os: windows }, { gpu-vendor: nvidia }]
    text: Check that ROCm lists the card, and that `HIP_VISIBLE_DEVICES` doesn't hide it.
    run: rocminfo | grep gfx
  - unless: { gpu-vendor: nvidia }
    text: Check that your ROCm release supports this card and operating system, and install its driver.
sources:
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/how-to/docker.rst
examples:
  match:
    - "RuntimeError: No HIP GPUs are available"
    - "hsa api call failure at: /src/rocminfo/rocminfo.cc:1148\nCall returned HSA_STATUS_ERROR_OUT_OF_RESOURCES"
  near-miss:
    - "RuntimeError: No CUDA GPUs are available"
    - |
      Blender stops with:
      No HIP GPUs are available
