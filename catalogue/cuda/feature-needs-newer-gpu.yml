id: cuda/feature-needs-newer-gpu
cause: gpu-arch-unsupported
title:
  - a kernel needs a GPU of compute capability {sm-target[target].capability} or higher
  - a kernel needs a newer GPU
errors:
  - "requires .target sm_{target:word} or higher"
unless: { other-software: true }
yields-to: [pytorch/gpu-lacks-feature]
explanation: >-
  The kernel uses an instruction that the GPU it is compiled for doesn't have. Most often that is bfloat16, which needs
  Ampere or later, or FP8, which needs Ada or later.
workarounds:
  - text: Run the model in float16 or float32 in place of bfloat16 or FP8, and turn off optional kernels such as FlashAttention.
  - text: If your GPU is new enough, remove the older targets from the build (`TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`).
sources:
  - https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#release-notes-ptx-release-history
examples:
  match:
    - body: "ptxas /tmp/compile-ptx-src-1, line 91; error   : Feature 'cp.async' requires .target sm_80 or higher"
      says: ["8.0 or higher"]
  near-miss:
    - "ptxas info    : Compiling entry function 'add' for 'sm_80'"
    - |
      Building OpenCV stops with:
      ptxas /tmp/compile-ptx-src-1, line 91; error   : Feature 'cp.async' requires .target sm_80 or higher
