id: pytorch/nvcc-too-old
cause: cuda-compiler-mismatch
title: the CUDA toolkit is too old to compile this extension
errors:
  - "FlashAttention{:-3|} is only supported on CUDA {needed:version} and above"
  - "CUDA {needed:version} or higher is required {:to build the package|for compute capability|for GPUs with compute capability}"
explanation:
  - The build needs CUDA {needed} or later, and the `nvcc` that it found is older. That is often a distribution's copy in `/usr/bin`, whatever `nvidia-smi` or PyTorch report.
  - The `nvcc` that the build found is too old. That is often a distribution's copy in `/usr/bin`, whatever `nvidia-smi` or PyTorch report.
workarounds:
  - unless: { os: windows }
    text: Install a [toolkit](https://developer.nvidia.com/cuda-toolkit-archive) of PyTorch's CUDA version, if it isn't there, and put it first.
    run: |-
      export CUDA_HOME=/usr/local/cuda
      export PATH="$CUDA_HOME/bin:$PATH"
  - when: { os: windows }
    text: Install a [toolkit](https://developer.nvidia.com/cuda-toolkit-archive) of PyTorch's CUDA version, and point `CUDA_PATH` to it.
  - text: Check which toolkit is found.
    run: nvcc --version
sources:
  - https://github.com/Dao-AILab/flash-attention/blob/main/setup.py
examples:
  match:
    - "RuntimeError: FlashAttention is only supported on CUDA 11.7 and above.  Note: make sure nvcc has a supported version by running nvcc -V."
  near-miss:
    - "RuntimeError: FlashAttention only supports Ampere GPUs or newer."
