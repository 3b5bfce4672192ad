id: jax/rocm-compiler-not-found
cause: rocm-setup
title: XLA can't find ROCm's linker or device libraries
errors:
  - "unable to find ld.lld in PATH"
  - "bitcode module not found at"
  - "bitcode module is required by this HLO module but was not found"
clues:
  - "{:can't|cannot|could not|unable to} find ld.lld"
when: { any: [{ mentions: [ld.lld in PATH, bitcode module] }, { uses-jax: true }] }
explains: [cpu-only-build, cuda-compiler-missing]
explanation: >-
  XLA compiles for an AMD GPU while the program runs, with `ld.lld` and bitcode files from ROCm. It finds them through
  environment variables.
workarounds:
  - text: Point it at ROCm. Change the folder if yours is elsewhere.
    run: |
      export ROCM_PATH=/opt/rocm
      export LLVM_PATH=/opt/rocm/llvm
      export PATH="/opt/rocm/llvm/bin:$PATH"
    unless: { os: windows }
sources:
  - https://github.com/ROCm/rocm-install-on-linux/issues/229
  - https://github.com/openxla/xla/issues/8679
examples:
  match:
    - "jax.errors.JaxRuntimeError: INTERNAL: unable to find ld.lld in PATH: No such file or directory"
    - "InternalError: bitcode module not found at ./opencl.bc"
    - { title: "ROCm jaxlib can't find ld.lld", body: Every operation fails in the Docker image. }
  near-miss:
    - "clang: error: invalid linker name in argument '-fuse-ld=lld'"
    - "The kernel build stops: cannot find ld.lld"
