id: jax/plugin-extra-skipped
cause: cuda-library-missing
title: pip installed JAX's CUDA plugin without the NVIDIA libraries
errors:
  - "jax-cuda{:12|13}-plugin {:version} does not provide the extra with{:-|_}cuda"
explanation: >-
  The plugin gets CUDA and cuDNN through its `with-cuda` extra. Older pip releases don't take `with_cuda` and `with-cuda`
  for the same name, so they skip the extra with this warning.
workarounds:
  - text: Upgrade pip.
    run: python -m pip install --upgrade pip
    unless: { installer: [uv, poetry, pixi] }
  - text: Then install JAX again.
    install: { packages: jax, for: cuda, reinstall: true }
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/jax-ml/jax/pull/27317
examples:
  match: ["WARNING: jax-cuda12-plugin 0.5.0 does not provide the extra 'with_cuda'"]
  near-miss: ["Collecting jax-cuda12-plugin[with_cuda]<=0.5.0,>=0.5.0"]
