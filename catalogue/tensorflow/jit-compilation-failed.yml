id: tensorflow/jit-compilation-failed
cause: cuda-compiler-missing
title: TensorFlow can't compile a GPU kernel, usually because it can't find libdevice
errors:
  - JIT compilation failed
when:
  any:
    - mentions: ["JIT compilation failed. {:[Op:|[[}", "UNKNOWN: JIT compilation failed", UnknownError]
    - { uses-tensorflow: true, uses-torch: false }
unless: [{ gpu-vendor: [amd, apple] }, { mentions: [rocm, bitcode module not found] }]
yields-to: [jax/libdevice-not-found, jax/ptxas-not-found, cuda-compiler-mismatch, gpu-arch-unsupported, driver-too-old]
explanation: >-
  Some GPU operations are compiled on first use, which takes `nvvm/libdevice` from the CUDA compiler's files. conda's
  `cudatoolkit` and a driver alone don't provide it where TensorFlow looks.
workarounds:
  - unless: { os: windows }
    text: If a CUDA toolkit is installed in the usual place, point TensorFlow at it.
    run: export XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda
  - text: Without one, let pip install those files.
    when: { tensorflow-version: "<2.15" }
    unless: { os: windows }
    run: "{xla-use-pip-compiler}"
  - when: { os: windows }
    text: Set `XLA_FLAGS` to `--xla_gpu_cuda_data_dir=` followed by the CUDA folder that holds `nvvm`.
  - unless: [{ os: windows }, { max-cuda: "<12" }]
    text: Or let pip install TensorFlow together with those files.
    install: { packages: tensorflow, for: cuda }
sources:
  - https://github.com/conda-forge/tensorflow-feedstock/issues/369
  - https://github.com/NixOS/nixpkgs/pull/449662
examples:
  match:
    - "tensorflow.python.framework.errors_impl.UnknownError: JIT compilation failed. [Op:Pow]"
  near-miss:
    - "RuntimeError: JIT compilation failed for the fused kernel"
    - |
      My card is a Radeon RX 6800.
      tensorflow.python.framework.errors_impl.UnknownError: JIT compilation failed. [Op:Pow]
    - |
      bitcode module not found at ./opencl.bc
      UnknownError: JIT compilation failed. [Op:Pow]
