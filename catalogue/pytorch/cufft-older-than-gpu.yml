id: pytorch/cufft-older-than-gpu
cause: gpu-arch-unsupported
title:
  - { when: { compute-capability: known }, text: "this PyTorch's cuFFT is older than the GPU" }
  - this PyTorch's cuFFT may be older than the GPU
errors:
  - "cuFFT error: CUFFT_INTERNAL_ERROR"
unless:
  - { compute-capability: "<8.9" }
  - { torch-cuda: ">=11.8" }
  - { torch: ">=2.1" }
explains: [cuda/library-call-failed]
explanation: >-
  PyTorch's builds for CUDA 11.7 and older run on an RTX 40, an L4 or an H100, except for Fourier transforms. Their cuFFT
  has no code for those GPUs.
workarounds:
  - text: Install a build for CUDA 11.8 or later.
    install: { packages: "torch>=2", for: cuda, cuda: ">=11.8" }
  - when: { compute-capability: unknown }
    text: On an RTX 30 or an older card, the error more often means that memory is short. Try a smaller batch.
    tried: { signal: smaller-batch }
  - text: If PyTorch has to stay, move the tensor to the CPU for the transform, and the result back.
sources:
  - https://github.com/pytorch/pytorch/issues/88038
  - https://github.com/HazyResearch/hyena-dna/issues/75
examples:
  match:
    - body: |
        On an RTX 4080 with torch 2.0.1+cu117, `torch.stft` stops:
        RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR
      says: [torch==2.0.1+cu118]
    - "RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR"
  near-miss:
    - |
      On an RTX 3060:
      RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR
    - |
      With torch 2.0.1+cu118:
      RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR
    - |
      With torch 2.4.0:
      RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR
