id: jax/other-backends-probed
cause: harmless-warning
title: JAX is only reporting the kinds of accelerator that this machine doesn't have
clues:
  - "Unable to initialize backend {:rocm|tpu|tpu_driver|plugin}"
unless:
  - { gpu-vendor: amd }
  - { mentions: [{ signal: jax-on-cpu }, "RuntimeError: Unable to initialize backend", "Unable to initialize backend {:cuda|gpu}", set JAX_PLATFORMS] }
  - { on-tpu: true }
yields-to: [rocm-setup, tpu-setup]
explanation: >-
  At start-up JAX tries every backend that it knows, and logs each that is absent. ROCm is for AMD's GPUs and TPUs are
  Google's, so on an NVIDIA machine these lines are expected. If something fails later, the cause is elsewhere.
workarounds:
  - text: Ignore these lines. JAX is using your GPU if this lists it.
    run: python -c "import jax; print(jax.devices())"
  - text: To skip the other backends, name the ones that you use.
    run: export JAX_PLATFORMS=cuda,cpu
sources: [https://github.com/jax-ml/jax/blob/main/jax/_src/xla_bridge.py]
examples:
  match:
    - title: Unable to initialize backend 'rocm'
      body: |
        The run finishes. Do these lines matter?
        I0326 23:45:28.028162 4691 xla_bridge.py:895] Unable to initialize backend 'rocm': module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig'
    - title: "Unable to initialize backend"
      body: |
        Is this line a problem?
        I0919 21:58:29.120949 1 xla_bridge.py:350] Unable to initialize backend 'rocm': NOT_FOUND: Could not find registered platform with name: "rocm". Available platform names are: Interpreter CUDA Host
  near-miss:
    - |
      My card is a Radeon RX 6800.
      I0326 23:45:28.028162 4691 xla_bridge.py:895] Unable to initialize backend 'rocm': module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig'
    - |
      This is on a TPU VM.
      I0326 23:45:28.028162 4691 xla_bridge.py:895] Unable to initialize backend 'rocm': module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig'
    - |
      Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices.
      Unable to initialize backend 'rocm': NOT_FOUND
