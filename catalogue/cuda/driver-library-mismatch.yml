id: cuda/driver-library-mismatch
cause: driver-unavailable
title: the NVIDIA kernel module and the driver's libraries are different versions
errors:
  - Driver/library version mismatch
  - "kernel version {module:version} does not match DSO version {files:version}"
  - does not match DSO version
  - unsupported display driver / cuda driver combination
  - CUDA_ERROR_SYSTEM_DRIVER_MISMATCH
  - cudaErrorSystemDriverMismatch
  - NVML_ERROR_LIB_RM_VERSION_MISMATCH
  - NVMLError_LibRmVersionMismatch
  - RM has detected an NVML/RM version mismatch
  - "cudaGetDeviceCount(){...}Error 803"
unless: { other-software: true }
explains: [cpu-only-build, cuda/no-device, cuda/cuinit-unknown-error, cuda/container-without-gpu]
explanation:
  - >-
    The running kernel module is {module}, but the driver library is {files}, and CUDA can't start unless they agree.
    Usually the driver was updated without a restart, or a second `libcuda` is on the library path.
  - >-
    CUDA can't start unless the two agree. Usually the driver was updated, often automatically, and the old module is
    still running. In a container, the image may bring a `libcuda` of its own.
workarounds:
  - when: { any: [{ container: true }, { mentions: [cuda/compat] }] }
    # NVML's own complaint points at the host's driver, whatever the image brings.
    unless: { mentions: [Driver/library version mismatch] }
    text: If `nvidia-smi` works on the host, take `/usr/local/cuda/compat` off the container's library path, and install no driver packages in the image.
  - when: { container: true, files: ">{module:1}" }
    text: Or update the host's driver to {files:1} or later, which the image's CUDA needs.
    root: in-place
    tried: { signal: updated-the-driver }
  - when: { any: [{ cluster: true }, { no-root: true }] }
    text: Try another node, and tell the administrators that this one needs a restart.
  - text: Restart the machine, so that the new module is loaded.
    root: true
    tried: { signal: rebooted }
  - text: If it persists, parts of two drivers are probably installed. Remove both, install one from your distribution, and restart.
    root: true
sources:
  - https://docs.nvidia.com/deploy/pdf/CUDA_Compatibility.pdf
  - https://github.com/NVIDIA/nvidia-container-toolkit/issues/234
examples:
  match:
    - "Failed to initialize NVML: Driver/library version mismatch"
    - body: "cuda_diagnostics.cc:313] kernel version 550.54.15 does not match DSO version 550.90.7 -- cannot find working devices in this configuration"
      says: [550.54.15, 550.90.7]
    - "RuntimeError: Error 803: system has unsupported display driver / cuda driver combination"
  near-miss:
    - "cuda_diagnostics.cc:310] kernel version seems to match DSO: 550.54.15"
    - |
      Blender stops with:
      Failed to initialize NVML: Driver/library version mismatch
