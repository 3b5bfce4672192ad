id: pytorch/cudnn-no-algorithm
cause: gpu-out-of-memory
title: cuDNN has no memory left for a convolution
errors:
  - "Unable to find a valid cuDNN algorithm to run convolution"
  - "no valid convolution algorithms available in CuDNN"
# A build that is too old for the GPU prints the same.
hint: true
yields-to: [gpu-arch-unsupported, cudnn-mismatch]
explanation: cuDNN tries each algorithm in turn, and prints this when all of them fail. Most often none has room for its workspace.
workarounds:
  - text: Use a smaller batch.
    tried: { signal: smaller-batch }
  - text: Halve the input's resolution.
  - text: See what else is using the GPU.
    run: nvidia-smi
sources:
  - https://github.com/NVlabs/BundleSDF/issues/12
examples:
  match:
    - "RuntimeError: Unable to find a valid cuDNN algorithm to run convolution"
  near-miss:
    - "RuntimeError: GET was unable to find an engine to execute this computation"
