id: jax/plugin-not-loaded
cause: package-mismatch
title: a part of JAX's GPU plugin is missing, or can't be imported
clues:
  - "{device:cuda|oneapi}_plugin_extension is not found"
  - "Plugin module jax_plugins.xla_{device:cuda|oneapi}{:12|13|} {:does not exist|could not be loaded}"
  # JAX logs this one without filling in the name.
  - Plugin module %s could not be loaded
  - Failed to import jax_plugins
yields-to: [jax/plugin-out-of-step, jax/plugin-versions-conflict, jax/two-cuda-plugins, cuda-library-missing, system-library-too-old, rocm-setup]
explanation: >-
  The plugin is two packages, whose names end in `-plugin` and `-pjrt`, and both must have jaxlib's version. JAX found a
  trace of them, but could not import all that it needs. An install that was interrupted, or of only one, leaves it so.
workarounds:
  - when: { device: cuda }
    text: Install JAX and its plugin afresh.
    install: { packages: jax, for: cuda, reinstall: true }
  - when: { device: oneapi }
    text: Install the oneAPI plugin's two packages again, at jaxlib's version.
  - text: Check that jaxlib and both plugin packages are listed, at one version.
    run: pip list | grep jax
sources:
  - https://github.com/jax-ml/jax/blob/main/jax_plugins/cuda/__init__.py
  - https://github.com/jax-ml/jax/blob/main/jax/_src/xla_bridge.py
examples:
  match:
    - title: cuda_plugin_extension is not found
      body: "WARNING:jax_plugins.xla_cuda12:cuda_plugin_extension is not found."
      says: ["jax[cuda12]"]
    - title: oneapi_plugin_extension is not found
      body: JAX prints this on my Arc A770.
      never: ["jax[cuda"]
    - title: Plugin module jax_plugins.xla_cuda12 does not exist
      body: "Jax plugin configuration error: Plugin module jax_plugins.xla_cuda12 does not exist"
    - title: Plugin module %s could not be loaded
      body: "Jax plugin configuration error: Plugin module %s could not be loaded"
    - title: Failed to import jax_plugins
      body: "ERROR:jax._src.xla_bridge:Failed to import jax_plugins: bad magic number"
  near-miss:
    - "DEBUG:jax._src.xla_bridge:Loading plugin module jax_plugins.xla_cuda12"
