id: cuda/cuinit-unknown-error
cause: driver-unavailable
title: the NVIDIA driver is in a state in which CUDA can't start
errors:
  - "cuInit results in {:CUDA_ERROR_UNKNOWN|UNKNOWN_CUDA_ERROR}"
  - "{:cudaGetDeviceCount|cudaGetDevice}{:()|} {:failed|returned}{...}{:unknown error|cudaErrorUnknown}"
  - "cuDevicePrimaryCtxRetain: CUDA_ERROR_UNKNOWN"
  - "failed to initialize CUDA: unknown error"
  - "cudaGetDeviceCount(){...}Error {:304|999}"
  - "cudaSuccess ({:30|999} vs. 0) unknown error"
  - "CUDARuntimeError: cudaErrorUnknown"
  - "CUDA failed with error unknown error"
  - "cuInit failed: unknown error"
clues:
  - "cuInit{:(0) failed|}: {:INTERNAL: CUDA error: Failed call to cuInit: |}{:CUDA_ERROR_UNKNOWN|CUDA_ERROR_NOT_INITIALIZED|CUDA_ERROR_OPERATING_SYSTEM}"
  - "cuInit{:(0) failed|}: UNKNOWN ERROR (999)"
  - "CUDA_ERROR_UNKNOWN {:after|on|from} {:wake|waking|suspend|resume|resuming|sleep}"
unless: [{ other-software: true }, { without-gpu: true }]
explanation: >-
  CUDA fails as it starts, although `nvidia-smi` may still work. On Linux this is typical
  after suspend and resume, or when the `nvidia_uvm` module isn't loaded.
workarounds:
  - text: "{try-another-node}"
  - when: { wsl: true }
    text: Run `wsl --shutdown` in Windows, and start WSL again.
    tried: { signal: rebooted }
  - unless: [{ wsl: true }, { os: windows }, { cluster: true }]
    text: Close the programs that use the GPU, and reload the `nvidia_uvm` module (on the host, if this is a container).
    run: |-
      sudo rmmod nvidia_uvm
      sudo modprobe nvidia_uvm
    root: true
  - unless: { cluster: true }
    text: Or restart the machine.
    root: true
    tried: { signal: rebooted }
sources:
  - https://github.com/ollama/ollama/blob/main/docs/gpu.mdx#linux-suspend-resume
examples:
  match:
    - "E cuda_driver.cc:268] failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error"
    - "RuntimeError: jaxlib/cuda/versions_helpers.cc:113: operation cuInit(0) failed: CUDA_ERROR_UNKNOWN"
    - body: "In a Slurm job:\nE cuda_driver.cc:268] failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error"
      says: ["another node"]
      never: ["rmmod", "restart"]
  near-miss:
    - "E cuda_driver.cc:269] failed call to cuInit: UNKNOWN ERROR (303)"
    - |
      Blender stops with:
      failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error
    - |
      My laptop has no GPU.
      failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error
