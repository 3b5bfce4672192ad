id: jax/cusparse-shadowed-dependency
cause: cuda-library-mismatch
title: cuSPARSE doesn't load, usually because an older CUDA is on the library path
errors:
  - Unable to load cuSPARSE
  - "cuSPARSE library {:was not|not|cannot be|can't be|could not be} found"
  # For a traceback that was cut before its last line: this frame checks nothing else.
  - "in _check_cuda_versions _version_check(cuSPARSE"
  - "operation cusparseGetProperty({:text}) failed"
when: { any: [{ xla-framework: JAX }, { mentions: [Is it installed?, cusparseGetProperty, The cuSPARSE library was not found, "RuntimeError: Unable to load cuSPARSE"] }] }
yields-to: [jax/cuda-library-not-loaded, jax/cuda-library-too-old]
explanation: >-
  JAX reports cuSPARSE as missing even when it is installed. It needs a `libnvJitLink` as new as itself, and takes an
  older one if `LD_LIBRARY_PATH` names another CUDA.
workarounds:
  - text: Clear the library path. On a cluster, also run `module unload cuda`.
    run: unset LD_LIBRARY_PATH
    unless: { jax.extra: [cuda12-local, cuda13-local] }
  - text: If it still fails, bring both packages to the same CUDA release.
    install: { packages: [nvidia-cusparse-cu12, nvidia-nvjitlink-cu12], release: newest }
    unless: [{ jax-cuda-major: "11 || 13" }, { installer: conda }]
  - text: Let pip install every library, since the `local` extra brings none.
    install: { packages: jax, for: cuda }
    when: { jax.extra: [cuda12-local, cuda13-local] }
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/jax-ml/jax/blob/main/jax_plugins/cuda/plugin_setup.py
examples:
  match:
    - "RuntimeError: jaxlib/cuda/versions_helpers.cc:81: operation cusparseGetProperty(MAJOR_VERSION, &major) failed: The cuSPARSE library was not found."
    - "RuntimeError: Unable to load cuSPARSE. Is it installed?"
    - "  File \"/env/jax_plugins/xla_cuda12/__init__.py\", line 199, in _check_cuda_versions\n    _version_check(\"cuSPARSE\", cuda_versions.cusparse_get_version,"
  near-miss:
    - "CMake Error: cuSPARSE library not found"
