id: jax/libtpu-out-of-step
cause: tpu-setup
title: libtpu and jaxlib are out of step
errors:
  - "Mismatched PJRT plugin PJRT API version"
  - "Unexpected PJRT_{:word} size"
  - "Pallas TPU requires a {:recent |}libtpu version"
  - "Failed to deserialize the Mosaic module"
  - "not available in this library"
when:
  any:
    - on-tpu: true
    - mentions: [Pallas TPU, Mosaic module, _init_fns.inc, PJRT_DEVICE=TPU, "RuntimeError: Unable to initialize backend 'tpu'"]
unless: { uses-jax: false, mentions: [external/local_xla, tensorflow/core/tpu] }
explanation: >-
  Each release of JAX, and of PyTorch/XLA, is made for one version of `libtpu`. Upgrading the framework without its TPU
  extra leaves another version in place.
workarounds:
  - unless: { mentions: [torch_xla] }
    text: "Install the libtpu that goes with JAX {jax}."
    install: { packages: jax, for: tpu, release: installed, reinstall: true }
  - unless: { mentions: [torch_xla] }
    text: Upgrade JAX and libtpu together, then restart Python.
    install: { packages: jax, for: tpu, release: newest }
  - text: If both JAX and PyTorch/XLA are installed, give each its own environment.
sources:
  - https://github.com/jax-ml/jax/blob/main/setup.py
  - https://github.com/pytorch/xla/issues/6949
examples:
  match:
    - |
      My script aborts on a TPU VM.
      Unexpected PJRT_Plugin_Attributes_Args size: expected 32, got 24. The plugin is likely built with a later version than the framework.
    - "RuntimeError: Pallas TPU requires a libTPU version that's at most a month old"
    - "F core/tpu/tpu_executor_init_fns.inc:110] TpuTransferManager_ReadDynamicShapes not available in this library."
  near-miss:
    - "RuntimeError: Unable to initialize backend 'xpu': INVALID_ARGUMENT: Mismatched PJRT plugin PJRT API version (0.38) and framework PJRT API version 0.40)."
    - "F ./tensorflow/core/tpu/tpu_library_init_fns.inc:33] TpuCompile_XrtCompileAndBuild not available in this library."
