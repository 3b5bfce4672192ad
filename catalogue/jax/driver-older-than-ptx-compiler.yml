id: jax/driver-older-than-ptx-compiler
cause: driver-too-old
title: the driver is older than the CUDA compiler, which only slows compilation
clues:
  - "CUDA version is {supported:version} which is older than the {:ptxas CUDA|PTX compiler} version {:(|}{compiler:version}"
  - "which is older than the {:ptxas CUDA|PTX compiler} version"
  - XLA is disabling parallel compilation
yields-to: [cudnn-mismatch, cuda-library-mismatch, cuda-library-missing, cuda-compiler-missing, cuda-compiler-mismatch, gpu-out-of-memory, gpu-arch-unsupported]
explanation:
  - >-
    Your driver supports CUDA {supported}, and `ptxas` is from CUDA {compiler:2}. XLA therefore compiles on one thread.
    Results and running speed are the same.
  - XLA compiles on one thread when the driver is older than `ptxas`. Results and running speed are the same.
workarounds:
  - text: If compilation is fast enough for you, ignore the warning.
  - text: To remove it, update the NVIDIA driver to {cuda-toolkit[compiler].driver} or later. The driver never comes from pip.
    root: true
  - text: To remove it, update the NVIDIA driver. The driver never comes from pip.
    when: { compiler: unknown }
    root: true
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/jax-ml/jax/issues/25718
examples:
  match:
    - title: What does this warning mean?
      body: The NVIDIA driver's CUDA version is 12.2 which is older than the ptxas CUDA version (12.4.131). Because the driver is older than the ptxas version, XLA is disabling parallel compilation.
      says: ["550", ignore]
  near-miss:
    - "The NVIDIA driver's CUDA version is 12.6, and so is that of ptxas."
