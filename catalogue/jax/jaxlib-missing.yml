id: jax/jaxlib-missing
cause: package-mismatch
title: jax is installed without jaxlib
errors:
  - "jax requires jaxlib to be installed"
  - { regex: 'No module named jaxlib\.?($|[^.\w])', near: No module named jaxlib }
yields-to: [no-matching-wheel, platform-unsupported]
explanation: jaxlib holds JAX's compiled half. Before 0.4.30, installing `jax` alone didn't bring it.
workarounds:
  - text: "Install the jaxlib that goes with jax {jax}."
    install: { packages: jax, release: installed }
  - text: Or install a later pair.
    when: { jax: known }
    install: { packages: jax, release: newest }
  - text: Install both together.
    unless: { jax: known }
    install: { packages: jax, release: newest }
  - when: { os: windows }
    text: On Windows there is no jaxlib before 0.4.13. If the project pins an older JAX, use WSL2.
sources:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  match:
    - "ModuleNotFoundError: jax requires jaxlib to be installed. See https://github.com/google/jax#installation for installation instructions."
  near-miss:
    - "ModuleNotFoundError: No module named 'jax'"
    - "ModuleNotFoundError: No module named 'jaxlib.xla_extension'"
