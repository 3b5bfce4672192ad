id: pytorch/no-nccl
cause: platform-unsupported
title: this build of PyTorch has no NCCL
errors:
  - "Distributed package doesn't have NCCL"
  - "doesn't have NCCL built in"
yields-to: [cpu-only-build]
explanation: NCCL runs only on Linux with NVIDIA GPUs, so the builds for Windows, macOS, Jetson and the CPU leave it out. The program asks for it as its `torch.distributed` backend.
workarounds:
  - text: Change the backend from `"nccl"` to `"gloo"` where the program calls `init_process_group`, or in its settings.
  - text: With one GPU or none, run the script without a distributed launcher, if it allows that.
  - when: { os: windows }
    text: For NCCL itself, run in WSL 2.
  - when: { os: linux }
    text: With NVIDIA GPUs, install a CUDA build.
    install: { packages: torch, for: cuda }
sources:
  - https://github.com/fishaudio/fish-diffusion/issues/2
examples:
  match:
    - "RuntimeError: Distributed package doesn't have NCCL built in"
  near-miss:
    - "torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, unhandled system error"
