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
  - when: { amdgpu-failed: true }
    unless: [{ container: true }, { wsl: true }]
    text: >-
      ROCm is installed, but the `amdgpu` kernel driver isn't loaded or didn't take the card. Usually the driver isn't built
      for the running kernel, or this release doesn't support the kernel or the card.
  - >-
    ROCm is installed, but it can open no GPU. Usually your account has no access to `/dev/kfd`, the `amdgpu` driver isn't
    loaded, a container wasn't given the devices, or this release doesn't support the card.
workarounds:
  - when: { gpu-vendor: nvidia }
    text: Uninstall the framework, and install its CUDA build.
  - when: { mentions: PCI rejects atomics }
    text: This card needs PCIe atomics. Put it in a PCIe 3.0 slot that is wired to the CPU, in a machine whose CPU supports them.
  - when: { mentions: ["{:HIP|ROCR}_VISIBLE_DEVICES={:1|2|3|4|5|6|7}"] }
    text: Unset `HIP_VISIBLE_DEVICES` and `ROCR_VISIBLE_DEVICES`. They count from 0, so a higher number hides a machine's only GPU.
  - when: { wsl: true }
    unless: { gpu-vendor: nvidia }
    text: Follow AMD's guide for WSL, on an Ubuntu that it lists. WSL needs its own ROCm runtime and AMD's Windows driver, and has no `/dev/kfd`.
  - when: { container: true }
    unless: { wsl: true }
    text: Start the container with `--device /dev/kfd --device /dev/dri`.
  - when: { amdgpu-failed: true }
    unless: [{ wsl: true }, { gpu-vendor: nvidia }]
    text: Boot a kernel that your ROCm release supports, reinstall `amdgpu-dkms` under it, and restart. This should then list `amdgpu` as installed for that kernel.
    run: dkms status
    root: in-place
  - when: { amdgpu-failed: true }
    unless: [{ wsl: true }, { gpu-vendor: nvidia }]
    text: >-
      Take `nomodeset` out of the kernel's options, if it is there. On Ubuntu, also install `linux-modules-extra` for the
      running kernel, which has modules that the driver needs.
    root: in-place
  - unless: [{ os: windows }, { wsl: true }, { gpu-vendor: nvidia }, { mentions: "is member of {:render|video} group" }]
    text: Join the groups that may use the GPU, then log out and in again. An older system has no `render` group, and needs only `video`.
    run: |
      sudo usermod -a -G video "$LOGNAME"
      sudo usermod -a -G render "$LOGNAME"
    tried: { signal: joined-gpu-groups }
    root: in-place
  - unless: [{ os: windows }, { gpu-vendor: nvidia }, { mentions: rocminfo }]
    text: Check that ROCm lists the card, and that `HIP_VISIBLE_DEVICES` doesn't hide it.
    run: rocminfo | grep gfx
  - unless: { gpu-vendor: nvidia }
    text: Check that your ROCm release supports this card and operating system, and install its driver.
sources:
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/how-to/docker.rst
  - https://github.com/ROCm/ROCm/issues/804
  - https://github.com/ROCm/ROCm/issues/1318
  - https://github.com/ROCm/ROCm/issues/1414
  - https://github.com/ROCm/ROCm/issues/2941
  - https://github.com/ROCm/ROCm/issues/4098
examples:
  match:
    - "RuntimeError: No HIP GPUs are available"
    - "hsa api call failure at: /src/rocminfo/rocminfo.cc:1148\nCall returned HSA_STATUS_ERROR_OUT_OF_RESOURCES"
  near-miss:
    - "RuntimeError: No CUDA GPUs are available"
    - |
      Blender stops with:
      No HIP GPUs are available
