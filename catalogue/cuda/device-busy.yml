id: cuda/device-busy
cause: driver-unavailable
title: the GPU is reserved by another process, or needs a reset
errors:
  - CUDA-capable {:devices are|device(s) is/are} busy or unavailable
  - CUDA_ERROR_DEVICE_UNAVAILABLE
  - cudaErrorDevicesUnavailable
  - exclusive-thread device already in use
unless:
  - other-software: true
  - kernel-crashed: true
explanation: >-
  The driver sees the GPU but won't open it. Most often the GPU is in exclusive mode, in which only one process can use
  it, and another process or worker got there first.
workarounds:
  - text: End the process that holds the GPU, if it is yours, or choose a free GPU with `CUDA_VISIBLE_DEVICES`. This shows the compute mode and the holders.
    run: |-
      nvidia-smi --query-gpu=index,compute_mode --format=csv
      {list-gpu-processes}
  - text: If nothing holds the GPU, restart the machine.
    root: in-place
    tried: { signal: rebooted }
  - text: In exclusive mode, give each process a GPU of its own with `CUDA_VISIBLE_DEVICES`.
sources:
  - https://github.com/pmodels/yaksa/issues/114
  - https://github.com/pytorch/pytorch/issues/3871
examples:
  match:
    - "RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable"
    - "RuntimeError: cuda runtime error (46) : all CUDA-capable devices are busy or unavailable"
  near-miss:
    - "OSError: the audio device is busy or unavailable"
    - body: |
        RuntimeError: CUDA error: an illegal memory access was encountered
        RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable
    - |
      Blender stops with:
      CUDA error: CUDA-capable device(s) is/are busy or unavailable
