id: pytorch/cuda-init-failed
cause: driver-unavailable
title: the NVIDIA driver fails to start CUDA
errors:
  - "CUDA unknown error - this may be due to an incorrectly set up environment"
  - "{:RuntimeError|CUDA initialization}: CUDA unknown error"
  - "CUDA driver initialization failed, you might not have a CUDA gpu"
  - "RuntimeError: CUDA driver initialization failed"
  - "cuda runtime error ({:30|999}) : unknown error at {:path}THCGeneral.{:c|cpp}"
clues:
  - "{bare:CUDA unknown error}"
when: { any: [{ bare: unknown }, { ml-stack: true }, { mentions: ["{:RuntimeError|CUDA initialization}: CUDA unknown error", "incorrectly set up environment"] }] }
yields-to: [driver-too-old]
explanation:
  - when: { os: windows }
    text: The driver is installed, but it refused PyTorch's first call. That is a state of the driver and not of the Python environment, as after an update with no restart.
  - The driver is installed, but it refused PyTorch's first call, even if `nvidia-smi` works. On Linux this usually follows a suspend or a driver update, or the `nvidia_uvm` module isn't loaded.
workarounds:
  - text: "{try-another-node}"
  - unless: { cluster: true }
    text: Restart the machine (the host, if this is a container).
    tried: { signal: rebooted }
  - when: { mentions: ["multiprocessing", "fork"] }
    text: If it fails only in a child process, start that with `spawn`. CUDA doesn't survive a fork.
  - unless: [{ os: windows }, { wsl: true }, { cluster: true }]
    text: To avoid a restart, stop what uses the GPU and reload the module.
    run: |-
      sudo modprobe -r nvidia_uvm
      sudo modprobe nvidia_uvm
    root: true
sources:
  - https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDAFunctions.cpp
  - https://github.com/pytorch/pytorch/issues/88639
  - https://github.com/pytorch/pytorch/issues/115340
examples:
  match:
    - "UserWarning: CUDA initialization: CUDA unknown error - this may be due to an incorrectly set up environment, e.g. changing env variable CUDA_VISIBLE_DEVICES after program start."
    - "RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu."
    - body: "In a Slurm job, torch stops with\nRuntimeError: CUDA unknown error"
      says: ["another node"]
      never: ["modprobe", "Restart"]
  near-miss:
    - "RuntimeError: CUDA error: unknown error"
    - "The renderer logs CUDA unknown error and exits."
