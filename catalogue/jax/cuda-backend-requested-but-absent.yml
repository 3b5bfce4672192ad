id: jax/cuda-backend-requested-but-absent
cause: cpu-only-build
title: the code asks for the GPU, but this JAX has no CUDA backend
errors:
  - Backend cuda is not in the list of known backends
  - "{:gpu|cuda} failed to initialize: {:NOT_FOUND|Not found}: Could not find registered platform with name: cuda"
  - "{:gpu|cuda}, but it failed to initialize: {:NOT_FOUND|Not found}: Could not find registered platform with name: cuda"
  - "RuntimeError: Unable to initialize backend {:gpu|cuda}: {:NOT_FOUND|Not found}: Could not find registered platform"
  - "{:AttributeError|Backend cuda failed to initialize|RuntimeError: Unable to initialize backend cuda}: module jaxlib.xla_extension has no attribute GpuAllocatorConfig"
unless:
  - { jax-built-for: known }
  - { os: macos }
  - { gpu-vendor: [amd, apple, intel] }
  - { mentions: [Jax plugin configuration error, "RuntimeError: Unable to initialize backend rocm"] }
yields-to: [cuda-library-mismatch, cudnn-mismatch, jax/cuda-library-not-loaded, package-mismatch, platform-unsupported, rocm-setup]
explanation: >-
  No CUDA backend is registered, which usually means that the CPU-only jaxlib is installed. It is what a plain
  `pip install jax` brings, and a later install can put it in place of a CUDA build.
workarounds:
  - text: Install JAX's CUDA build together with the NVIDIA libraries that it needs.
    install: { packages: jax, for: cuda }
  - text: If `JAX_PLATFORMS` asks for the GPU and the CPU will do, let JAX choose.
    run: unset JAX_PLATFORMS JAX_PLATFORM_NAME
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/jax-ml/jax/issues/10349
examples:
  match:
    - "RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends: ['cpu', 'tpu']."
    - |
      RuntimeError: Backend 'gpu' failed to initialize: NOT_FOUND: Could not find registered platform with name: "cuda". Available platform names are: Host Interpreter
  near-miss:
    - "RuntimeError: Unable to initialize backend 'rocm': Backend 'rocm' is not in the list of known backends: ['cpu', 'tpu']."
    - |
      jax-cuda12-plugin 0.6.2
      RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends: ['cpu', 'tpu'].
    - |
      On macOS 14:
      RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends: ['cpu', 'tpu'].
    - |
      My card is a Radeon RX 6800.
      RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends: ['cpu', 'tpu'].
    - |
      Jax plugin configuration error: Exception when calling jax_plugins.my_plugin.initialize()
      RuntimeError: Backend 'cuda' is not in the list of known backends: ['cpu']
