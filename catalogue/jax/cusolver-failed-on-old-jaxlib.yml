id: jax/cusolver-failed-on-old-jaxlib
cause: gpu-out-of-memory
title: cuSOLVER doesn't start, for lack of GPU memory or because it is missing
# Reports with this wording, from jaxlib before 0.4, divide between the two causes.
hint: true
errors: ["operation cusolverDnCreate(&handle) failed"]
yields-to: [cuda-library-missing, cuda-library-mismatch, driver-too-old]
explanation: >-
  These releases reserve 90% of the GPU, which can leave cuSOLVER no room. They give the same error when they can't load
  `libcusolver`, which must come from the CUDA that jaxlib was built for.
workarounds:
  - text: Install the CUDA that this jaxlib was built for. RTX 30 and A100 cards need a build for CUDA 11.1 or later, and a driver to match.
  - text: Or leave more memory for the libraries.
    run: export XLA_PYTHON_CLIENT_MEM_FRACTION=.7
    tried: ["XLA_PYTHON_CLIENT_MEM_FRACTION{:]|} = {:0|}.{:1|2|3|4|5|6}"]
  - text: If it still fails, run again with full logging, and look for a library that fails to load.
    run: export TF_CPP_MIN_LOG_LEVEL=0
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/faq.rst
  - https://github.com/google-deepmind/ferminet/issues/45
  - https://github.com/google-deepmind/alphafold/issues/306
examples:
  match: ["RuntimeError: jaxlib/cusolver_kernels.cc:44: operation cusolverDnCreate(&handle) failed: cuSolver internal error"]
  near-miss: ["RuntimeError: jaxlib/gpu/solver_kernels.cc:45: operation gpusolverDnCreate(&handle) failed: cuSolver internal error"]
