id: jax/metal-lags-jaxlib
cause: platform-unsupported
title: jax-metal doesn't work with this JAX
errors:
  - "default_memory_space is not supported"
  - "unknown attribute code: {:number}"
  - "bytecode version {:number} is newer than the current version"
when: { any: [{ mentions: [default_memory_space, "'METAL'", jax-metal] }, { gpu-vendor: apple }] }
explains: [package-mismatch]
explanation: >-
  Apple's plugin, jax-metal 0.1.1, works up to JAX 0.5.0, and the JAX team doesn't support Mac GPUs. With a later JAX
  even the simplest operation fails.
workarounds:
  - text: Go back to the last JAX that works with it.
    install: { packages: "jax==0.5.0", for: cpu }
    unless: { os: [linux, windows] }
  - text: Or remove the plugin and use the CPU.
    run: pip uninstall -y jax-metal
sources:
  - https://github.com/jax-ml/jax/issues/27062
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md#mac-gpu
examples:
  match:
    - "jaxlib.xla_extension.XlaRuntimeError: UNIMPLEMENTED: default_memory_space is not supported."
    - |
      Platform 'METAL' is experimental and not all JAX functionality may be correctly supported!
      jax.errors.JaxRuntimeError: UNKNOWN: -:0:0: error: unknown attribute code: 22
  near-miss:
    - "mlir-opt stops with error: unknown attribute code: 22"
