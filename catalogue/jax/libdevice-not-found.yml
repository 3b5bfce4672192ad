id: jax/libdevice-not-found
cause: cuda-compiler-missing
title: XLA can't find libdevice, a part of the CUDA compiler
errors:
  - libdevice not found at
  - libdevice is required by this HLO module but was not found
clues:
  - Can't find libdevice directory
  - "libdevice{:.10.bc|.so.10|.10|} {:is |was |}not {:found|detected}"
  - "{:missing|can't find|cannot find|could not find|couldn't find|unable to find} libdevice{:.10.bc|.so.10|.10|}"
# Numba, Julia and Clang look for the file too, in words of their own.
when: { any: [{ ml-stack: true }, { mentions: ["libdevice not found at", Can't find libdevice directory, HLO module] }] }
yields-to: [jax/cudnn-runtime-differs-from-build, jax/cudnn-too-old, jax/cuda-library-too-old, jax/out-of-memory, nccl-failure, removed-api]
explanation: >-
  XLA compiles GPU kernels at run time, and links them with `nvvm/libdevice/libdevice.10.bc`. That file comes with the
  CUDA compiler, not with the runtime libraries, and XLA looks for it in only a few places.
workarounds:
  - text: Install the compiler's files in the conda environment, and point XLA there.
    run: |-
      {xla-conda-compiler}
      export XLA_FLAGS="--xla_gpu_cuda_data_dir=$CONDA_PREFIX"
    when: { installer: conda }
    unless: { os: windows }
  - text: If you have a CUDA toolkit, point XLA at it. This needs no root.
    run: export XLA_FLAGS="--xla_gpu_cuda_data_dir=$(dirname "$(dirname "$(readlink -f "$(which nvcc)")")")"
    unless: { os: windows }
  - text: Otherwise get the file from NVIDIA's compiler wheel.
    run: "{xla-use-pip-compiler}"
  - text: >-
      Set `XLA_FLAGS` to `--xla_gpu_cuda_data_dir=` followed by the CUDA folder that has `nvvm` in it. If the path has
      spaces, put it in quotes inside the value.
    when: { os: windows }
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  match:
    - body: "jaxlib.xla_extension.XlaRuntimeError: INTERNAL: libdevice not found at ./libdevice.10.bc"
      says: [xla_gpu_cuda_data_dir]
    - body: |
        tensorflow 2.12.0
        W tensorflow/core/framework/op_kernel.cc:1830] OP_REQUIRES failed at xla_ops.cc:362 : INTERNAL: libdevice not found at ./libdevice.10.bc
      says: [nvidia-cuda-nvcc-cu11]
    - "RuntimeError: Internal: libdevice not found at ./libdevice.10.bc"
    - { title: Missing libdevice on our cluster, body: "jax[cuda12_local] works only once I set the folder myself." }
  near-miss:
    - "clang: error: cannot find libdevice for sm_52"
