id: jax/ptxas-not-found
cause: cuda-compiler-missing
title: XLA can't find the CUDA assembler and linker, `ptxas` and `nvlink`
errors:
  - "Couldn't find a suitable version of {:ptxas|nvlink}"
  - No PTX compilation provider is available
  - "ptxas returned an error during compilation{:text}Failed to launch ptxas"
  - "FAILED_PRECONDITION: Couldn't get ptxas"
clues:
  - "Failed to launch {:ptxas|nvlink}"
  - "bin/ptxas not found"
  - "Couldn't invoke {:ptxas|ptxas.exe|nvlink}"
  - "Couldn't get {:ptxas|ptxas/nvlink} version string"
  - "Running ptxas --version returned {:number}"
  - Can't find ptxas binary in
  - "{bare:ptxas}{:.exe|} {:is |was |}not found"
  - "{:cannot|could not|unable to} find {bare:ptxas}"
  - "Can't find {:ptxas or nvlink|nvlink} binary"
# Triton ships a `ptxas` of its own, and has the same words for losing it.
when: { any: [{ bare: unknown }, { xla-framework: known }] }
explanation: >-
  XLA compiles GPU kernels at run time with these programs. They come with the CUDA compiler, so runtime-only images and
  conda's `cudatoolkit` lack them. XLA also passes over a `ptxas` that is too old.
workarounds:
  - text: Install them in the conda environment.
    run: "{xla-conda-compiler}"
    when: { installer: conda }
  - text: Install NVIDIA's compiler wheel, and point XLA at it.
    run: "{xla-use-pip-compiler}"
    unless: { mentions: [ptxas.exe] }
  - text: If you have a CUDA toolkit, add its `bin` folder to `PATH`. In Docker, use a `devel` image, not a `runtime` one.
sources:
  - https://github.com/openxla/xla/blob/main/xla/stream_executor/cuda/subprocess_compilation.cc
  - https://github.com/jax-ml/jax/issues/7239
examples:
  match:
    - "jaxlib.xla_extension.XlaRuntimeError: NOT_FOUND: Couldn't find a suitable version of ptxas. The following locations were considered: bin/ptxas"
    - "F external/xla/xla/service/gpu/nvptx_compiler.cc:480] ptxas returned an error during compilation of ptx to sass: 'INTERNAL: Failed to launch ptxas'"
    - body: "TensorFlow can't start ptxas:\nW asm_compiler.cc:55] Couldn't invoke ptxas.exe --version"
      says: ["`PATH`"]
      never: ["export"]
  near-miss:
    - "Triton stops with RuntimeError: Cannot find ptxas"
