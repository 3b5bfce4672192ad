id: jax/jaxlib-versions-conflict
cause: package-mismatch
title:
  - "jax {jax} doesn't work with jaxlib {jaxlib}"
  - jax and jaxlib are out of step
when:
  jax: ">=0.3.0"
  any: [{ jaxlib: ">{jax}" }, { jaxlib: "<{jax-release[jax].min-jaxlib}" }]
symptoms:
  - { signal: jax-half-imported }
  - "module 'jaxlib{:|.xla_extension|.xla_client|._jax}' has no attribute"
  - "cannot import name '{:word}' from '{:jaxlib|jax._src}{:word}'"
  - "cannot import name '{:word}' from 'jaxlib'"
  - "No module named 'jaxlib.{:word}'"
  - "incompatible function arguments"
  - "{:can't|cannot|can not|unable to|fails to|failed to} import jax"
yields-to: [jax/jaxlib-out-of-step]
explanation:
  - "jax {jax} accepts jaxlib {jax-release[jax].min-jaxlib} up to its own version. Any other pair fails on import."
  - jax accepts only a jaxlib of its own version, or one that is slightly older.
workarounds:
  - text: "Install the jaxlib that goes with jax {jax}."
    install: { packages: jax, release: installed }
  - text: Or upgrade both together.
    install: { packages: jax, release: newest }
sources:
  - https://github.com/jax-ml/jax/blob/main/jax/_src/lib/__init__.py
examples:
  match:
    - body: |
        ModuleNotFoundError: No module named 'jaxlib.ducc_fft'
        jax       0.4.33
        jaxlib    0.4.38
      says: ['jaxlib==0.4.33']
  near-miss:
    - |
      ModuleNotFoundError: No module named 'jaxlib.ducc_fft'
      jax       0.4.37
      jaxlib    0.4.36
    - |
      How do I plot the loss?
      jax       0.4.33
      jaxlib    0.4.38
