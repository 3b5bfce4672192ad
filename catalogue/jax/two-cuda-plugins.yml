id: jax/two-cuda-plugins
cause: package-mismatch
title: two CUDA plugins for JAX are installed, and only one can register
errors: [PJRT_Api already exists for device type cuda]
explanation: >-
  Installing the `cuda12` extra doesn't remove the `cuda13` plugin, nor the other way round, and both claim the name `cuda`.
  Folders that an interrupted install left in `jax_plugins` have the same effect.
workarounds:
  - text: Remove both plugins, then install one.
    install: { packages: jax, for: cuda, reinstall: true }
  - text: If the error stays, delete the folders in `site-packages/jax_plugins` whose names start with `~`.
sources: [https://github.com/jax-ml/jax/blob/main/jax_plugins/cuda/__init__.py]
examples:
  match: ["jax.errors.JaxRuntimeError: ALREADY_EXISTS: PJRT_Api already exists for device type cuda"]
  near-miss: ["jaxlib.xla_extension.XlaRuntimeError: ALREADY_EXISTS: PJRT_Api already exists for device type iree_cpu"]
