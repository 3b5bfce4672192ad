id: jax/gpu-alias-tries-rocm
cause: platform-unsupported
title: the platform name `gpu` also asks for ROCm, which this machine lacks
errors: ["RuntimeError: Unable to initialize backend rocm"]
when: { mentions: ["jax_platforms{:=|, | = |] = | to }gpu"] }
unless: { gpu-vendor: amd }
explanation: In `JAX_PLATFORMS`, `gpu` stands for both `cuda` and `rocm`, and every platform that is named there must start.
workarounds:
  - text: Name CUDA instead.
    run: export JAX_PLATFORMS=cuda
sources:
  - https://github.com/jax-ml/jax/blob/main/jax/_src/xla_bridge.py
  - https://github.com/jax-ml/jax/issues/12335
examples:
  match:
    - |
      $ JAX_PLATFORMS=gpu python train.py
      RuntimeError: Unable to initialize backend 'rocm': Backend 'rocm' is not in the list of known backends: ['cpu', 'tpu', 'cuda'].
  near-miss:
    - "INFO:jax._src.xla_bridge:Unable to initialize backend 'rocm': NOT_FOUND"
    - "RuntimeError: Unable to initialize backend 'rocm': Backend 'rocm' is not in the list of known backends: ['cpu', 'tpu', 'cuda']."
    - |
      My card is a Radeon RX 6800.
      $ JAX_PLATFORMS=gpu python train.py
      RuntimeError: Unable to initialize backend 'rocm': Backend 'rocm' is not in the list of known backends: ['cpu', 'tpu', 'cuda'].
