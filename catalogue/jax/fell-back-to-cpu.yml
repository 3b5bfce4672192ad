id: jax/fell-back-to-cpu
cause: gpu-not-detected
title: JAX fell back to the CPU, and the output doesn't show why
clues:
  - No GPU/TPU found
  - CUDA-enabled jaxlib is not installed
  - An NVIDIA GPU may be present on this machine
  - CUDA backend failed to initialize
  - Unable to use CUDA because of the following issues with CUDA components
  - "Jax plugin configuration error: Exception when calling jax_plugins.xla_cuda{:12|13}"
  - "Unable to initialize backend {:cuda|gpu}"
  # ColabFold's wording.
  - no GPU detected, will be using CPU
unless:
  - { os: macos }
  - { gpu-vendor: [amd, apple, intel] }
  - { without-gpu: true }
  - { on-tpu: true }
  # The same post shows JAX on a GPU, so the line is from a run on the CPU for comparison.
  - { jax-on-gpu: true }
explains: [general/gpu-not-detected]
ask: [jaxlib, nvidia-driver]
explanation:
  - when: { jax-built-for: known }
    text: A CUDA {jax-built-for} build is installed, so it failed to start, usually over the driver or a CUDA library.
  - Either the installed jaxlib is for the CPU only, or its CUDA backend failed to start.
workarounds:
  - text: Install JAX's CUDA build together with the NVIDIA libraries that it needs.
    install: { packages: jax, for: cuda }
    unless: { jax-built-for: known }
  - text: Ask for CUDA by name, so that JAX prints the error instead of falling back.
    run: "{jax-show-cuda-error}"
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/jax-ml/jax/blob/main/jax/_src/xla_bridge.py
examples:
  match:
    - title: JAX doesn't find my GPU
      body: "WARNING:absl:No GPU/TPU found, falling back to CPU. (Set TF_CPP_MIN_LOG_LEVEL=0 and rerun for more info.)"
    - title: JAX doesn't find my GPU
      body: |
        An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.
        jax-cuda12-plugin  0.6.2
      says: [failed to start]
    - title: Trouble with the CUDA install
      body: "WARNING:absl:No GPU/TPU found, falling back to CPU. (Set TF_CPP_MIN_LOG_LEVEL=0 and rerun for more info.)"
    - title: JAX doesn't find my GPU
      body: "RuntimeError: Unable to use CUDA because of the following issues with CUDA components:"
  near-miss:
    - |
      On macOS 14:
      WARNING:absl:No GPU/TPU found, falling back to CPU.
    - |
      My card is a Radeon RX 6800.
      WARNING:absl:No GPU/TPU found, falling back to CPU.
    - |
      My laptop has no GPU.
      WARNING:absl:No GPU/TPU found, falling back to CPU.
    - |
      This is on a TPU VM.
      WARNING:absl:No GPU/TPU found, falling back to CPU.
    - |
      A second run lists [CudaDevice(id=0)].
      WARNING:absl:No GPU/TPU found, falling back to CPU.
