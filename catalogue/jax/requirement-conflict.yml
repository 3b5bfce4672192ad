id: jax/requirement-conflict
cause: package-mismatch
title: two packages ask for different releases of JAX
errors:
  - "The conflict is caused by:{...}depends on {:jax|jaxlib}{:>=|==|<|<=|~=}{:version}"
clues:
  - "requires {:jax|jaxlib}{:text}, but you{: have|'ll have} {:jax|jaxlib} {:version} which is incompatible"
  - "has requirement {:jax|jaxlib}{:text}, but you{: have|'ll have} {:jax|jaxlib} {:version}"
yields-to:
  - jax/jaxlib-out-of-step
  - removed-api
  - no-matching-wheel
  - numpy-abi
  - platform-unsupported
  - system-library-too-old
  - cpu-only-build
  - cuda-library-mismatch
  - cuda-library-missing
  - cudnn-mismatch
  - cuda-compiler-mismatch
  - driver-too-old
  - tpu-setup
explanation: >-
  Flax, Optax, Chex and Orbax keep raising the JAX that they need. A project that pins JAX but not them gets releases that
  no longer fit it.
workarounds:
  - text: In a new environment, install all of them with one command, so that the installer can choose releases that fit together.
  - text: See which packages disagree.
    run: pip check
    unless: { mentions: [The conflict is caused by] }
  - text: If the project pins JAX, pin those packages to releases from about the same date.
sources: [https://github.com/jax-ml/jax/blob/main/docs/api_compatibility.md]
examples:
  match:
    - title: Dependency conflict during setup
      body: "chex 0.1.86 requires jax>=0.4.16, but you have jax 0.3.25 which is incompatible."
  near-miss:
    - "Requirement already satisfied: jax>=0.4.16 (from chex)"
