id: jax/ptxas-older-than-gpu
cause: cuda-compiler-mismatch
title: the `ptxas` that XLA found is older than this GPU
errors:
  - ptxas too old. Falling back to the driver
  - "UNIMPLEMENTED: {:path} ptxas too old"
  - "Failed to load PTX text as a module: CUDA_ERROR_INVALID_IMAGE"
clues:
  - "ptxas does not support CC {capability:version}"
  - "{:INTERNAL|Internal}: Could not find the corresponding function"
  - "failed to get PTX kernel {:word} from module: CUDA_ERROR_NOT_FOUND"
yields-to: [jax/blackwell-needs-newer-release]
let:
  need:
    - Compute capability {capability} needs the `ptxas` of CUDA {gpu-architecture[capability].first-cuda} or later.
    - Your GPU needs the `ptxas` of CUDA {gpu-architecture[compute-capability].first-cuda} or later.
    - XLA's `ptxas` doesn't seem to know this GPU.
  blackwell:
    - { when: { any: [{ capability: ">=10" }, { compute-capability: ">=10" }] }, text: "true" }
explanation: "{need} The old one is often from a system toolkit on `PATH`, which XLA can prefer to a newer one in the environment."
workarounds:
  - text: Upgrade JAX. Its wheels have code for Blackwell GPUs from 0.6.0 on.
    install: { packages: "jax>=0.6.0", for: cuda }
    when: { blackwell: known, xla-framework: JAX }
    unless: { jax-gpu-release: ">=0.6" }
  - text: Install a newer `ptxas`, and point XLA at it.
    run: "{xla-use-pip-compiler}"
  - text: Or check which one is on `PATH`, and put a newer toolkit's `bin` folder ahead of it.
    run: ptxas --version
sources:
  - https://github.com/openxla/xla/blob/main/xla/stream_executor/cuda/subprocess_compilation.cc
  - https://github.com/jax-ml/jax/issues/16546
examples:
  match:
    - body: "W external/xla/xla/stream_executor/gpu/asm_compiler.cc:232] Falling back to the CUDA driver for PTX compilation; ptxas does not support CC 8.9"
      says: [CUDA 11.8]
    - "jaxlib.xla_extension.XlaRuntimeError: UNIMPLEMENTED: /opt/venv/nvidia/cuda_nvcc/bin/ptxas ptxas too old. Falling back to the driver to compile."
  near-miss:
    - "ptxas info    : Compiling entry function 'add' for 'sm_89'"
