id: cuda/driver-not-loaded
cause: driver-unavailable
title: the NVIDIA driver isn't running
errors:
  - NVML_ERROR_DRIVER_NOT_LOADED
  - NVMLError_DriverNotLoaded
  - "{:NVML|nvml error}: Driver Not Loaded"
  - "Failed to initialize NVML: GPU access blocked by the operating system"
  - Unable to determine the device handle for GPU
  - GPU has fallen off the bus
clues:
  - couldn't communicate with the NVIDIA driver
  - could not communicate with the NVIDIA driver
  - NVIDIA-SMI has failed because it
  - kernel driver does not appear to be running on this host
unless: [{ other-software: true }, { gpu-vendor: [amd, apple] }, { without-gpu: true }]
yields-to: [cuda/driver-library-not-found]
explains: [cuda/no-device, cuda/cuinit-unknown-error]
explanation: >-
  The driver's own tools can't reach the GPU, so no framework can either. The kernel module is often missing after a
  kernel update, or blocked by Secure Boot.
workarounds:
  - when: { colab: true }
    text: Choose a GPU under Runtime, Change runtime type.
    tried: { signal: chose-a-gpu-runtime }
  - when: { cluster: true }
    text: Run on a GPU node, in a job that asks for a GPU. Login nodes often have none.
  - when: { wsl: true }
    text: Update the NVIDIA driver in Windows, then run `wsl --shutdown` there. Install no driver inside Linux.
  - unless: [{ wsl: true }, { colab: true }, { os: windows }]
    text: Restart the machine. If `nvidia-smi` still fails, the kernel's log says why.
    run: sudo dmesg | grep -iE "nvrm|nvidia"
    root: true
  - unless: [{ wsl: true }, { colab: true }, { os: windows }]
    text: Or install the NVIDIA driver again, so that its module is built for the running kernel. With Secure Boot on, the module must be signed.
    root: true
    tried: { signal: updated-the-driver }
  - when: { os: windows }
    text: Install the NVIDIA driver again, and restart.
    root: true
    tried: { signal: updated-the-driver }
sources:
  - https://github.com/ollama/ollama/blob/main/docs/troubleshooting.mdx#linux-nvidia-troubleshooting
examples:
  match:
    - title: Training doesn't use the GPU any more
      body: "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver. Make sure that the latest NVIDIA driver is installed and running."
  near-miss:
    - |
      Blender stops with:
      NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
    - |
      My card is a Radeon RX 6800.
      NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
    - |
      My laptop has no GPU.
      NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
