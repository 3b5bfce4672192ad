id: jax/half-imported
cause: package-mismatch
title: an earlier `import jax` failed, usually because jax and jaxlib are out of step
errors:
  - { signal: jax-half-imported }
yields-to:
  - jax/jaxlib-out-of-step
  - jax/jaxlib-versions-conflict
  - jax/jaxlib-missing
  - jax/ml-dtypes-too-old
  - jax/ml-dtypes-too-new
  - numpy-abi
  - platform-unsupported
  - system-library-too-old
unless: { mentions: [cannot enable executable stack] }
explanation: >-
  The real error came from the first import, and was hidden or scrolled away. This one is what a second attempt in the
  same process gives, so it stays until Python restarts.
workarounds:
  - text: Install the jaxlib that goes with jax {jax}, and restart Python.
    install: { packages: jax, release: installed }
  - text: Upgrade jax and jaxlib together, and restart Python.
    install: { packages: jax, release: newest }
    unless: { jax: known }
  - text: If it still fails, see the first error, in a new process.
    run: python -c "import jax"
  - text: Check that your project has no file or folder of its own named `jax`.
sources:
  - https://github.com/magenta/mt3/issues/81
  - https://github.com/jax-ml/jax/blob/main/jax/_src/lib/__init__.py
examples:
  match:
    - "AttributeError: partially initialized module 'jax' has no attribute 'version' (most likely due to a circular import)"
  near-miss:
    - "AttributeError: partially initialized module 'cv2' has no attribute 'version' (most likely due to a circular import)"
    - |
      ImportError: xla_extension.so: cannot enable executable stack as shared object requires
      AttributeError: partially initialized module 'jax' has no attribute 'version'
