id: cuda/fabric-manager
cause: driver-unavailable
title: NVIDIA's Fabric Manager isn't running
errors:
  - CUDA_ERROR_SYSTEM_NOT_READY
  - cudaErrorSystemNotReady
  - "802{::|)|,|} system not yet initialized"
  - "{:CUDA error|cudaGetDeviceCount|cuInit}{:text}system not yet initialized"
  - "CUDA {:error|failure}: system not yet initialized"
unless: { other-software: true }
explains: [cpu-only-build, cuda/no-device]
explanation: >-
  On servers whose GPUs are joined by NVSwitch (most nodes with eight A100, H100 or B200), CUDA gives error 802 until Fabric
  Manager has set up the links. That service must have the same version as the driver, so a driver update often stops it.
workarounds:
  - when: { any: [{ cluster: true }, { no-root: true }] }
    text: Try another node, and send the administrators this error.
  - text: Install the Fabric Manager release that matches the driver, on the host if this is a container. Then start it, and see that it runs.
    run: |-
      sudo systemctl enable --now nvidia-fabricmanager
      systemctl status nvidia-fabricmanager
    root: true
    unless: { os: windows }
sources:
  - https://github.com/NVIDIA/NVSentinel/issues/883
  - https://docs.siderolabs.com/talos/v1.14/configure-your-talos-cluster/hardware-and-drivers/nvidia-fabricmanager
examples:
  match:
    - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized"
    - "failed call to cuInit: CUDA_ERROR_SYSTEM_NOT_READY"
  near-miss:
    - "IllegalStateException: plugin system not yet initialized"
    - |
      LAMMPS stops with:
      failed call to cuInit: CUDA_ERROR_SYSTEM_NOT_READY
