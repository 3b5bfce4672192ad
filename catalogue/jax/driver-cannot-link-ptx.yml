id: jax/driver-cannot-link-ptx
cause: driver-too-old
title: the driver is probably too old for the code from this CUDA toolkit
errors:
  - cuLinkAddData fails. This is usually caused by stale driver version
  - "the provided PTX was compiled with an unsupported toolchain{...}cuLinkAddData"
  - The CUDA linking API did not work
  - "Failed to load in-memory CUBIN{:text}CUDA_ERROR_INVALID_IMAGE"
clues:
  - no kernel image is available
let:
  toolkit: "{nvcc:2}"
# "No kernel image" usually means an unsupported GPU, so the post must point at the link step or at the toolkit.
when:
  any:
    - { mentions: [stale driver version, xla_gpu_force_compilation_parallelism, The CUDA linking API did not work] }
    - { xla-framework: known, mentions: [cuLinkAddData] }
    - { mentions: ["in-memory CUBIN{:text}CUDA_ERROR_INVALID_IMAGE"] }
    - { xla-framework: JAX, mentions: ["Error: Unknown: no kernel image"] }
    - { jax-gpu-release: "<0.4", toolkit: ">{max-cuda}", compute-capability: ">=5.2 <=8.6" }
unless:
  - { mentions: [nvlink exited with non-zero error code, Failed to launch nvlink, ptxas does not support CC] }
explains: [gpu-arch-unsupported]
explanation:
  - when: { mentions: [in-memory CUBIN] }
    text: The driver rejects the kernels that XLA compiled with `ptxas`. Usually that `ptxas` is from a newer CUDA than the driver supports.
  - >-
    XLA compiles kernels in parallel with the toolkit's `ptxas`, and has the driver link them. A driver that is older than
    the toolkit rejects them, even though the GPU itself is supported.
workarounds:
  - text: Compile on one thread, which avoids the link step.
    run: export XLA_FLAGS=--xla_gpu_force_compilation_parallelism=1
    unless: { mentions: [in-memory CUBIN] }
  - text: Update the NVIDIA driver, so that `nvidia-smi` shows a CUDA version at least as new as the toolkit's.
    root: in-place
  - text: Or use a CUDA toolkit no newer than {max-cuda}, which is what your driver supports.
sources:
  - https://github.com/jax-ml/jax/issues/11967
  - https://github.com/jax-ml/jax/issues/18572
examples:
  match:
    - "E external/org_tensorflow/tensorflow/stream_executor/cuda/cuda_asm_compiler.cc:57] cuLinkAddData fails. This is usually caused by stale driver version."
    - |
      RuntimeError: no kernel image is available for execution on the device
      jaxlib 0.1.60
      Cuda compilation tools, release 11.2, V11.2.67
      | NVIDIA-SMI 455.45.01    Driver Version: 455.45.01    CUDA Version: 11.1     |
      |   0  Tesla T4     Off |   00000000:01:00.0 Off |                  N/A |
    - body: "INTERNAL: Failed to load in-memory CUBIN (compiled for a different GPU?).: CUDA_ERROR_INVALID_IMAGE: device kernel image is invalid"
      never: [one thread]
  near-miss:
    - "RuntimeError: CUDA error: no kernel image is available for execution on the device"
    - |
      Failed to launch nvlink
      cuLinkAddData fails. This is usually caused by stale driver version.
