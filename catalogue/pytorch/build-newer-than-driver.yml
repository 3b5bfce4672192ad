id: pytorch/build-newer-than-driver
cause: driver-too-old
title: the NVIDIA driver is too old for this build of PyTorch
symptoms:
  - { signal: torch-no-gpu }
  - { signal: gpu-not-used }
  - "No CUDA GPUs are available"
  - "CUDA driver initialization failed"
# From CUDA 11 on, a driver runs every build of its own major version.
when:
  max-cuda: "<{torch-cuda:1}"
  any: [{ torch-no-gpu: true }, { uses-jax: false, uses-tensorflow: false }]
unless: { mentions: ["Is CUDA available: True"] }
explains: [pytorch/no-cuda-gpus, pytorch/cuda-init-failed]
explanation:
  - This PyTorch was built for CUDA {torch-cuda}, which needs driver {cuda-toolkit[torch-cuda].min-driver} or later. The installed driver supports CUDA up to {max-cuda:2}, so PyTorch sees no GPU.
  - This PyTorch was built for a later CUDA than the driver supports, so it sees no GPU.
workarounds:
  - text: Install a build that this driver can run.
    install: { packages: torch, for: cuda }
  - text: Update the NVIDIA driver (on the host, if this is a container or WSL).
    root: true
    tried: { signal: updated-the-driver }
sources:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
examples:
  match:
    - title: torch.cuda.is_available() is False
      body: |
        PyTorch version: 2.9.0+cu130
        Nvidia driver version: 550.120
      says: ["580", "whl/cu126"]
  near-miss:
    - title: torch.cuda.is_available() is False
      body: |
        PyTorch version: 2.7.0+cu128
        Nvidia driver version: 535.104.05
    - |
      A worker says: No CUDA GPUs are available
      PyTorch version: 2.9.0+cu130
      Is CUDA available: True
      Nvidia driver version: 550.120
