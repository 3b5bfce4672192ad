id: pytorch/gb10-warning
cause: harmless-warning
title: PyTorch's code for compute capability 12.0 also runs on this GPU
clues:
  - "cuda capability 12.1{...}(8.0) - (12.0)"
  - "compute capability (CC) 12.1{...}+cu13{:number} does not include kernels"
explanation: The GB10 in a DGX Spark runs code that was compiled for compute capability 12.0, which this build has. The check only compares the numbers.
workarounds:
  - text: Nothing needs doing. This should print a tensor.
    run: python -c "import torch; print(torch.ones(2, device='cuda') * 2)"
sources:
  - https://github.com/eugr/spark-vllm-docker/issues/15
  - https://github.com/pytorch/pytorch/issues/172629
examples:
  match:
    - title: Is this warning a problem?
      body: |
        Found GPU0 NVIDIA GB10 which is of cuda capability 12.1.
        Minimum and Maximum cuda capability supported by this version of PyTorch is
        (8.0) - (12.0)
    - title: Is this warning a problem?
      body: |
        UserWarning: Found GPU0 NVIDIA GB10 which is of compute capability (CC) 12.1.
        Your installed torch==2.12.1+cu130 does not include kernels for this GPU.
  near-miss:
    - title: Is this warning a problem?
      body: |
        Found GPU0 NVIDIA GeForce GTX 1080 which is of cuda capability 6.1.
        Minimum and Maximum cuda capability supported by this version of PyTorch is
        (7.0) - (12.0)
