id: jax/jaxlib-out-of-step
cause: package-mismatch
title:
  - "jaxlib {found} is too new for jax {stated}"
  - "jaxlib {found} is older than the {needed} that your jax needs"
  - jax and jaxlib are out of step
errors:
  - "jaxlib version {found:version} is newer than and incompatible with jax version {stated:version}"
  - "is newer than and incompatible with jax version"
  - "jaxlib is version {found:version}, but this version of jax requires version {:>= |}{needed:version}"
  - "but this version of jax requires version"
  - "This version of jax requires jaxlib version"
  # For a traceback that was cut before its last line: this frame raises nothing else.
  - "line {:number}, in check_jaxlib_version raise RuntimeError(msg)"
  - "in check_jaxlib_version(jax_version, jaxlib_version, minimum_jaxlib_version)"
explains: [cpu-only-build, gpu-not-detected]
explanation: >-
  The two are released as a pair, and jax checks this when it is imported. They drift apart when one is pinned or
  upgraded without the other.
workarounds:
  - text: "If the project needs jax {jax}, install the jaxlib that goes with it."
    install: { packages: jax, release: installed }
  - when: { jax: known }
    text: Otherwise upgrade both together.
    install: { packages: jax, release: newest }
  - when: { jax: unknown, needed: known, found: ">=0.3" }
    text: If the project pins jaxlib {found}, go back to the jax that goes with it.
    install: "jax=={found}"
  - when: { jax: unknown, needed: known, found: "<0.3" }
    text: If the project pins jaxlib {found}, go back to the jax of the same date in [JAX's changelog](https://docs.jax.dev/en/latest/changelog.html).
  - unless: { jax: known }
    text: If the project pins neither, upgrade both together.
    install: { packages: jax, release: newest }
  - when: { mentions: [notebook, jupyter] }
    unless: { in-colab-cell: true }
    text: Restart the notebook's runtime afterwards.
sources:
  - https://github.com/jax-ml/jax/blob/main/jax/_src/lib/__init__.py
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md#installing-older-jaxlib-wheels
examples:
  match:
    - body: "RuntimeError: jaxlib version 0.4.31 is newer than and incompatible with jax version 0.4.8. Please update your jax and/or jaxlib packages."
      says: ['jaxlib==0.4.7']
    - body: "RuntimeError: jaxlib is version 0.3.25, but this version of jax requires version >= 0.4.7."
      says: [jax==0.3.25, pip install --upgrade jax jaxlib]
    - "ValueError: jaxlib is version 0.1.55, but this version of jax requires version 0.1.60."
    - "  File \"/env/jax/_src/lib/__init__.py\", line 64, in check_jaxlib_version\n    raise RuntimeError(msg)"
    - body: "RuntimeError: jaxlib version 0.4.33 is newer than and incompatible with jax version 0.4.32."
      says: ["--upgrade jax jaxlib"]
      never: ["==0.4.32"]
  near-miss:
    - "jax 0.4.37 and jaxlib 0.4.36 give me NaN gradients."
