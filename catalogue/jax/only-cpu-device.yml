id: jax/only-cpu-device
cause: gpu-not-detected
title: JAX lists only the CPU, and the output doesn't show why
clues:
  - { signal: gpu-not-used-in-words }
when: { mentions: ["[CpuDevice(id=0)]", "device info: cpu-1"] }
unless:
  - { os: macos }
  - { gpu-vendor: [amd, apple, intel] }
  - { without-gpu: true }
  - { on-tpu: true }
explains: [general/gpu-not-detected]
ask: [jaxlib, nvidia-driver]
explanation:
  - when: { installer: conda }
    text: conda may have chosen a CPU build of jaxlib, or its CUDA build failed to start, which some releases don't report.
  - Either the installed jaxlib is for the CPU only, or its CUDA backend failed to start, which some releases don't report.
workarounds:
  - text: Install JAX's CUDA build together with the NVIDIA libraries that it needs.
    install: { packages: jax, for: cuda }
    unless: [{ jax-built-for: known }, { installer: conda }]
  - text: Ask for CUDA by name, so that JAX prints the error instead of falling back.
    run: "{jax-show-cuda-error}"
  - text: The conda build is kept by conda-forge. JAX's own pip wheels also work in a conda environment.
    install: { packages: jax, for: cuda, new-environment: true }
    when: { installer: conda }
    unless: [{ os: windows }, { max-cuda: "<12" }]
sources: [https://github.com/jax-ml/jax/blob/main/docs/installation.md]
examples:
  match:
    - title: JAX doesn't see the GPU
      body: |
        >>> jax.devices()
        [CpuDevice(id=0)]
  near-miss:
    - title: sort is unstable for NaN
      body: "jax.devices (1 total, 1 local): [CpuDevice(id=0)]"
    - |
      On macOS 14:
      JAX doesn't see the GPU
      >>> jax.devices()
      [CpuDevice(id=0)]
    - |
      My card is a Radeon RX 6800.
      JAX doesn't see the GPU
      >>> jax.devices()
      [CpuDevice(id=0)]
    - |
      My laptop has no GPU.
      JAX doesn't see the GPU
      >>> jax.devices()
      [CpuDevice(id=0)]
    - |
      This is on a TPU VM.
      JAX doesn't see the GPU
      >>> jax.devices()
      [CpuDevice(id=0)]
    - "JAX doesn't see the GPU."
