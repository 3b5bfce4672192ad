id: pytorch/gpu-not-detected
cause: gpu-not-detected
title: PyTorch sees no GPU, and the post doesn't show why
errors:
  - { signal: torch-needs-gpu }
clues:
  - { signal: torch-reports-no-gpu }
unless:
  - os: macos
  - gpu-vendor: [amd, apple, intel, none]
explains: [general/gpu-not-detected]
ask: [torch, nvidia-driver]
explanation: The usual reasons are a CPU-only build of PyTorch, a driver that is too old for the build, or a container or job that was given no GPU.
workarounds:
  # PyPI's wheel for Windows is CPU-only. That for Linux isn't, so there the reason comes first.
  - when: { torch.build: unknown, os: windows }
    unless: { gpu-vendor: [amd, intel, none] }
    text: On Windows, a plain `pip install torch` has no CUDA. With an NVIDIA GPU, install a CUDA build.
    install: { packages: torch, for: cuda }
  - text: Run this and post the error, which gives the reason that `is_available()` hides.
    run: |-
      python -c "import torch; torch.zeros(1, device='cuda')"
  - when: { torch.build: unknown }
    unless: [{ os: [macos, windows] }, { gpu-vendor: [amd, apple, intel, none] }]
    text: If it says "not compiled with CUDA enabled" and you have an NVIDIA GPU, install a CUDA build.
    install: { packages: torch, for: cuda }
  - when: { any: [{ gpu-vendor: nvidia }, { torch.build: cuda }] }
    text: If it says that the driver is too old, or finds none, update the NVIDIA driver. {where-to-update-driver}
    root: true
    tried: { signal: updated-the-driver }
  - unless: { gpu-vendor: nvidia }
    text: Without an NVIDIA GPU, set the program's device to `cpu`. A checkpoint then loads with `torch.load(path, map_location="cpu")`.
sources:
  - https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDAFunctions.cpp
examples:
  match:
    - |
      >>> torch.cuda.is_available()
      False
    - "RuntimeError: Torch is not able to use GPU; add --skip-torch-cuda-test to COMMANDLINE_ARGS variable to disable this check"
    - "RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False."
    - "MisconfigurationException: No supported gpu backend found!"
    - "INFO | configs.config | No supported Nvidia GPU found"
  near-miss:
    - 'device = "cuda" if torch.cuda.is_available() else "cpu"'
    - |
      PyTorch version: 2.5.1+cu124
      Is debug build: False
      Is CUDA available: False
    - |
      On macOS 14:
      >>> torch.cuda.is_available()
      False
    - |
      My card is a Radeon RX 6800.
      >>> torch.cuda.is_available()
      False
