id: jax/library-api-changed
cause: removed-api
title: the code was probably written for another release of `{library}`
signals:
  cites-library-docs: ["{:flax|optax|chex|dm-haiku|orbax}.readthedocs.io", docs.kidger.site, num.pyro.ai]
errors:
  - "module '{library:flax|optax|chex|haiku|orbax|equinox|numpyro|jaxtyping|brax}' has no attribute"
  - "module '{library:flax|optax|chex|haiku|orbax|equinox|numpyro|jaxtyping|brax}.{:word}' has no attribute"
  - "cannot import name '{:word}' from '{library:flax|optax|chex|haiku|orbax|equinox|numpyro|jaxtyping|brax}'"
  - "cannot import name '{:word}' from '{library:flax|optax|chex|haiku|orbax|equinox|numpyro|jaxtyping|brax}.{:word}'"
  - "No module named '{library:flax|optax|chex|haiku|equinox|numpyro|brax}.{:word}'"
  - "As of {library:flax} {:version} the {:word} argument is required"
unless: { mentions: [partially initialized module, is not a package] }
yields-to: [jax/flax-old-api, jax/api-not-in-release, jax/name-not-in-release, jax/private-api-changed, package-mismatch]
explanation: >-
  The installed `{library}` lacks a name that the code uses, or wants other arguments. The libraries around JAX change
  quickly, and examples on a project's main branch can be ahead of its last release.
workarounds:
  - when: { cites-library-docs: true }
    text: The documentation is for newer code than your `{library}`, so upgrade it. An old Python or a pinned JAX can hold it back without a warning.
  - text: Install the release of `{library}` that the project's requirements name, or one from about the same date as the code.
  - unless: { cites-library-docs: true }
    text: If the code is recent, upgrade `{library}`. An old Python or a pinned JAX can hold it back without a warning.
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/api_compatibility.md
  - https://github.com/google/flax/issues/5060
examples:
  match:
    - { body: "AttributeError: module 'flax.nnx' has no attribute 'List'", says: ["`flax`"] }
    - "ImportError: cannot import name 'ScaleByAdamState' from 'optax.transforms'"
    - "TypeError: Missing required argument `wrt`. As of Flax 0.11.0 the `wrt` argument is required, if you want to keep the previous use nnx.ModelAndOptimizer instead of nnx.Optimizer."
  near-miss:
    - "ModuleNotFoundError: No module named 'flax'"
    - "AttributeError: partially initialized module 'optax' has no attribute 'adam' (most likely due to a circular import)"
