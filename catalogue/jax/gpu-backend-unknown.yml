id: jax/gpu-backend-unknown
cause: gpu-not-detected
title: the code asks for a GPU, and JAX has found none
errors:
  - no platforms that are instances of gpu are present
  - "Unknown backend{::|} {:gpu|cuda}"
  - "Backend {:gpu|cuda} failed to initialize"
  - Backend cuda is not in the list of known backends
  - "RuntimeError: Unable to initialize backend {:gpu|cuda}"
  - no supported devices found for platform CUDA
  - Jax could not find GPU
  - "Could not initialize backend {:gpu|cuda}"
  - "Backend {:gpu|cuda} provides no devices"
when:
  any:
    - { xla-framework: JAX }
    - { mentions: [Platforms present are, Available backends are, "Unknown backend: gpu requested", "RuntimeError: Unknown backend", Unable to initialize backend] }
    - { mentions: ["Could not initialize backend {:gpu|cuda}", provides no devices] }
unless:
  - { os: macos }
  - { gpu-vendor: [amd, apple, intel] }
  - { on-tpu: true }
explains: [general/gpu-not-detected]
ask: [jaxlib, nvidia-driver]
explanation:
  - when: { mentions: [no supported devices found for platform CUDA] }
    text: JAX could not open any GPU. Often another process has filled its memory or holds it exclusively.
  - This error only follows from an earlier one. Either jaxlib is for the CPU only, or its CUDA backend failed to start.
workarounds:
  - text: Install JAX's CUDA build together with the NVIDIA libraries that it needs.
    install: { packages: jax, for: cuda }
    unless: [{ jax-built-for: known }, { mentions: [no supported devices found for platform CUDA] }]
  - text: See whether another process is using the GPU.
    run: nvidia-smi
    when: { mentions: [no supported devices found for platform CUDA] }
  - text: Show the first error.
    run: "{jax-show-cuda-error}"
sources:
  - https://github.com/jax-ml/jax/blob/main/jax/_src/xla_bridge.py
  - https://github.com/jax-ml/jax/blob/main/docs/faq.rst
examples:
  match:
    - "RuntimeError: Unknown backend: 'gpu' requested, but no platforms that are instances of gpu are present. Platforms present are: cpu"
    - "RuntimeError: Unknown backend cuda. Available backends are ['cpu']"
    - "RuntimeError: Backend 'cuda' provides no devices."
    - "RuntimeError: Could not initialize backend 'cuda'"
  near-miss:
    - "RuntimeError: Unknown backend tpu. Available backends are ['cpu']"
    - "The video encoder stops with `Unknown backend: cuda`."
    - |
      On macOS 14:
      RuntimeError: Unknown backend cuda. Available backends are ['cpu']
    - |
      My card is a Radeon RX 6800.
      RuntimeError: Unknown backend cuda. Available backends are ['cpu']
    - |
      This is on a TPU VM.
      RuntimeError: Unknown backend cuda. Available backends are ['cpu']
