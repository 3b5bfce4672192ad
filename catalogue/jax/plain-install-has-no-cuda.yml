id: jax/plain-install-has-no-cuda
cause: cpu-only-build
title: the CPU-only build of JAX is installed
errors:
  - no platforms that are instances of gpu are present
clues:
  - "CPU{:-only| only|} {:build|version|variant} of {:jax|jaxlib}"
  - { signal: gpu-not-used-in-words }
  - No GPU/TPU found
  - "Unknown backend: gpu"
when: { any: [{ jax.extra: [none, cpu] }, { jaxlib.build: cpu }, { mentions: ["jaxlib-{:version}-cpu_py{:word}"] }] }
unless:
  - { jax-built-for: known }
  - { jaxlib.requested: known, mentions: ["jaxlib=={:version}+cuda{:word}"] }
  - { mentions: [jax_cuda_releases, "storage.googleapis.com/jax-releases", "jaxlib-{:path}.whl", --enable_cuda, "{:CudaDevice|GpuDevice|cuda}(id={:number}", cuInit, external/xla/xla/stream_executor/cuda] }
  - { os: macos }
  - { gpu-vendor: [amd, apple, intel] }
  - { without-gpu: true }
  - { on-tpu: true }
yields-to: [jax/cuda-build-not-installed, jax/cuda-backend-requested-but-absent, cuda-library-mismatch, cudnn-mismatch, jax/cuda-library-not-loaded, driver-unavailable, platform-unsupported, tpu-setup]
explanation:
  - when: { jaxlib.build: cpu }
    text: Your jaxlib is a CPU build. conda picks that one when it sees no NVIDIA driver during the install, as on a login node.
  - when: { uses-torch: true }
    text: A plain `pip install jax` is for the CPU only. PyTorch's wheels bring their own CUDA support, but JAX's is a separate install.
  - A plain `pip install jax` is for the CPU only. GPU support is a separate install.
workarounds:
  - text: Install JAX's CUDA build together with the NVIDIA libraries that it needs.
    install: { packages: jax, for: cuda }
sources: [https://github.com/jax-ml/jax/blob/main/docs/installation.md]
examples:
  match:
    - title: JAX doesn't detect the GPU
      body: |
        I ran `pip install jax` on Python 3.8.10.
        WARNING:absl:No GPU/TPU found, falling back to CPU.
      says: [Python 3.12, "jax[cuda12]"]
    - title: conda doesn't give me CUDA
      body: |
        It picks the CPU version of jaxlib:
        jaxlib   conda-forge/linux-64::jaxlib-0.4.30-cpu_py311h0000000_0
  near-miss:
    - title: JAX doesn't detect the GPU
      body: I ran `pip install "jax[cuda12]"`.
    - title: grad of abs is wrong at zero
      body: |
        I ran `pip install jax`, and expected 0.
        jax.devices (1 total, 1 local): [CpuDevice(id=0)]
    - |
      jax-cuda12-plugin 0.6.2
      I ran `pip install jax`.
      WARNING:absl:No GPU/TPU found, falling back to CPU.
    - |
      On macOS 14:
      I ran `pip install jax`.
      WARNING:absl:No GPU/TPU found, falling back to CPU.
    - |
      My card is a Radeon RX 6800.
      I ran `pip install jax`.
      WARNING:absl:No GPU/TPU found, falling back to CPU.
    - |
      My laptop has no GPU.
      I ran `pip install jax`.
      WARNING:absl:No GPU/TPU found, falling back to CPU.
    - |
      This is on a TPU VM.
      I ran `pip install jax`.
      WARNING:absl:No GPU/TPU found, falling back to CPU.
    - |
      I ran `pip install jax`, and then `pip install jaxlib==0.4.13+cuda12.cudnn89`.
      No GPU/TPU found, falling back to CPU.
    - |
      I built jaxlib with --enable_cuda, and ran `pip install jax`.
      No GPU/TPU found, falling back to CPU.
