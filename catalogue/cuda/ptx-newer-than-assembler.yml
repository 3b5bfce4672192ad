id: cuda/ptx-newer-than-assembler
cause: cuda-compiler-mismatch
title:
  - ptxas reads PTX up to {known}, but was given PTX {given}
  - ptxas is older than the code that it was given
errors:
  - "Unsupported .version {given:version}; current version is {known:version}"
  - "Unsupported .version {given:version}"
unless: { other-software: true }
# In the driver's own log, the assembler that is too old is the driver's. XLA has its own ways to find a ptxas.
yields-to: [cuda/ptx-newer-than-driver, jax/ptxas-older-than-ptx]
explanation:
  - >-
    One part of the toolchain writes PTX {given}, which takes the assembler of CUDA {ptx-isa[given].cuda} or later. The
    `ptxas` that was run belongs to an older CUDA.
  - One part of the toolchain writes a newer version of PTX than the `ptxas` that was run can read.
workarounds:
  - text: Take older toolkits off `PATH` and `CUDA_HOME`. This shows which `ptxas` comes first.
    run: ptxas --version
  - when: { mentions: [triton] }
    text: Triton chooses the PTX version itself, so install the Triton release that your PyTorch asks for, or set `TRITON_PTXAS_PATH` to a newer `ptxas`.
  - text: If you have none that is new enough, install the [CUDA toolkit](https://developer.nvidia.com/cuda-toolkit-archive) {ptx-isa[given].cuda} or later.
sources:
  - https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#release-notes-ptx-release-history
examples:
  match:
    - body: "ptxas /tmp/kernel.ptx, line 5; fatal   : Unsupported .version 8.7; current version is '8.4'"
      says: [CUDA 12.8 or later]
  near-miss:
    - "ptxas application ptx input, line 9; fatal   : Unsupported .version 8.4; current version is '8.2'"
    - "Unsupported version 8.7; current version is 8.4"
    - |
      Building OpenCV stops with:
      ptxas /tmp/kernel.ptx, line 5; fatal   : Unsupported .version 8.7; current version is '8.4'
