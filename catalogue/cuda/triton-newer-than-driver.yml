id: cuda/triton-newer-than-driver
cause: driver-too-old
title: the NVIDIA driver is too old for the kernels that Triton compiles
errors:
  - "Triton Error [CUDA]: device kernel image is invalid"
unless: { max-cuda: ">=12" }
ask: [nvidia-driver]
explanation: >-
  Triton compiles with a `ptxas` of its own, usually from CUDA 12 even beside a PyTorch for CUDA 11. A driver older than
  525 can't load the result.
workarounds:
  - text: Have Triton use the assembler of a toolkit that your driver supports, if one is installed in the usual place.
    run: export TRITON_PTXAS_PATH=/usr/local/cuda/bin/ptxas
  - text: Update the NVIDIA driver to 525 or later. {where-to-update-driver}
    root: in-place
  - text: If the same home folder is used with different GPUs, delete Triton's cache in `~/.triton/cache`.
sources:
  - https://github.com/triton-lang/triton/issues/3001
  - https://github.com/triton-lang/triton/issues/2971
  - https://github.com/triton-lang/triton/issues/1323
examples:
  match:
    - |
      RuntimeError: Triton Error [CUDA]: device kernel image is invalid
      NVIDIA-SMI 470.82.01    Driver Version: 470.82.01    CUDA Version: 11.4
  near-miss:
    - |
      RuntimeError: Triton Error [CUDA]: device kernel image is invalid
      NVIDIA-SMI 550.54.15    Driver Version: 550.54.15    CUDA Version: 12.4
