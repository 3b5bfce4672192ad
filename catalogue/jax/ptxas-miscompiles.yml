id: jax/ptxas-miscompiles
cause: cuda-compiler-mismatch
title:
  - "`ptxas` {found} has a known bug that affects XLA"
  - this `ptxas` has a known bug that affects XLA
errors:
  - "ptxas {found:version} has a bug that we think can affect XLA"
clues:
  - "Invoking {:ptxas|nvJitLink|nvPTXCompiler} with version {found:version}, which corresponds to a CUDA version"
  - "You are using ptxas {found:version}, which is older than"
  - miscompile certain edge cases around clamping
  - is known to miscompile XLA code
  - cherry-picking the ptxas binary is
yields-to:
  - jax/ptxas-older-than-gpu
  - jax/ptxas-older-than-ptx
  - jax/out-of-memory
  - cudnn-mismatch
  - cuda-library-mismatch
  - nccl-failure
  - removed-api
explanation:
  - when: { mentions: [has a bug that we think can affect XLA] }
    text: XLA refuses to compile with this one release. Both earlier and later ones work.
  - when: { mentions: [12.6.2, around clamping] }
    text: Up to CUDA 12.6.2, `ptxas` can produce wrong code for clamping. XLA may pick a system toolkit's `ptxas` over a newer one from pip.
  - This `ptxas` can produce code that gives wrong results or invalid addresses. Only that program needs replacing, not all of CUDA.
workarounds:
  - text: Install a newer `ptxas`, and point XLA at it.
    run: "{xla-use-pip-compiler}"
  - text: Or put the `bin` folder of a newer CUDA toolkit first on `PATH`.
sources:
  - https://github.com/openxla/xla/blob/main/xla/stream_executor/cuda/subprocess_compilation.cc
  - https://github.com/jax-ml/jax/issues/25718
  - https://github.com/jax-ml/jax/issues/10083
examples:
  match:
    - "F external/local_xla/xla/service/gpu/nvptx_compiler.cc:619] ptxas returned an error during compilation of ptx to sass: 'INTERNAL: ptxas 12.3.103 has a bug that we think can affect XLA. Please use a different version.'"
    - title: Should I worry about this warning?
      body: "*** WARNING *** Invoking ptxas with version 12.4.131, which corresponds to a CUDA version <=12.6.2."
      says: [clamping]
  near-miss:
    - "ptxas info    : Used 32 registers, 360 bytes cmem[0]"
