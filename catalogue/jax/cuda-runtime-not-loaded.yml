id: jax/cuda-runtime-not-loaded
cause: cuda-library-missing
title: XLA can't load the CUDA runtime library
errors:
  - cudaGetErrorName symbol not found
  - "error before creating cudnn handle (302)"
  - "failed: Error loading CUDA libraries. GPU will not be used"
  - "failed: cudaGetErrorString symbol not found"
when: { xla-framework: JAX }
explanation: This jaxlib has CUDA support, but `libcudart` of its CUDA major version is not in the environment or on the library path.
workarounds:
  # No jaxlib of that time came with its libraries, and a later JAX may not run the program.
  - when: { jax: "<0.4.7" }
    unless: { os: windows }
    text: Put the `lib64` and `bin` folders of the CUDA that jaxlib was built for on `LD_LIBRARY_PATH` and `PATH`.
  - text: "{bring-jax-libraries}"
    install: { packages: jax, for: cuda }
  - text: To use a CUDA of your own, put its `lib64` on `LD_LIBRARY_PATH`. Its major version must be the one that jaxlib was built for.
    unless: [{ os: windows }, { jax: "<0.4.7" }]
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/faq.rst
  - https://github.com/jax-ml/jax/issues/15361
examples:
  match:
    - "E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:407] There was an error before creating cudnn handle (302): cudaGetErrorName symbol not found. : cudaGetErrorString symbol not found."
  near-miss:
    - "E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:502] There was an error before creating cudnn handle (35): cudaErrorInsufficientDriver"
    - |
      TensorFlow stops with:
      cudaGetDevice() failed: cudaGetErrorString symbol not found.
