id: jax/no-gpu-on-windows
cause: platform-unsupported
title: JAX has no GPU support on native Windows
errors:
  - "does not provide the extra 'cuda{:word}'"
  - "does not provide the extra 'cuda'"
  - "Unknown backend: 'gpu'"
  - { signal: jaxlib-not-found }
clues:
  - { signal: gpu-not-used-in-words }
  - No GPU/TPU found
  - An NVIDIA GPU may be present on this machine
  - "{:CUDA|GPU} {:support|} {:on|for|in} Windows"
when:
  os: windows
  uses-jax: true
  # Of the missing wheels, only those of a CUDA build.
  any: [{ jaxlib-not-found: false }, { asks-for-cuda-jax: true }]
unless: { mentions: [cloudhan, jax-windows-builder] }
explains: [cpu-only-build, gpu-not-detected, no-matching-wheel]
explanation: >-
  Only CPU builds of jaxlib are published for Windows. Asking for a CUDA extra there fails, or sends pip back through
  old releases until it finds one without that extra.
workarounds:
  - text: Use WSL2, where the Linux packages work with the NVIDIA driver that Windows already has. Set it up, then follow JAX's Linux instructions inside it.
    run: wsl --install
  - text: To stay on Windows, use the CPU build.
    install: { packages: jax, for: cpu }
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md#supported-platforms
examples:
  match:
    - title: JAX doesn't detect my GPU
      body: I'm on Windows 11 with an RTX 3060, and installed `jax[cuda12]`.
      says: [WSL2]
    - |
      PS C:\work> pip install "jax[cuda12]==0.4.35"
      ERROR: No matching distribution found for jax-cuda12-plugin<=0.4.35,>=0.4.34
  near-miss:
    - title: JAX doesn't detect my GPU
      body: I'm on Ubuntu 22.04 in WSL2 on Windows 11, and installed `jax[cuda12]`.
    - title: "GPU not found by the C API"
      body: "I use the TensorFlow C API on Windows 10, and it lists the CPU device alone."
    - "On Windows 11, with a wheel from jax-windows-builder, JAX doesn't detect my GPU."
