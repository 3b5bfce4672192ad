id: jax/pjrt-version-mismatch
cause: package-mismatch
title: a device plugin was built for another jaxlib
errors:
  - "Mismatched PJRT plugin PJRT API version"
  - "Unexpected PJRT_{:word} size"
  - "The plugin is likely built with a later version than the framework"
  - "Plugin PJRT API version {:version} is older than the minimum supported version"
let:
  backend:
    - { when: { mentions: ["'METAL'", jax-metal] }, text: metal }
    - { when: { mentions: ["backend 'xpu'", intel-extension-for-openxla] }, text: xpu }
    - { when: { any: [{ gpu-vendor: nvidia }, { mentions: ["backend 'cuda'", xla_cuda12, xla_cuda13] }] }, text: cuda }
explains: [cpu-only-build, gpu-not-detected]
yields-to: [jax/libtpu-out-of-step]
explanation:
  - "JAX talks to its plugins through a versioned interface, PJRT. The {backend} plugin and jaxlib disagree on that version."
  - JAX talks to its plugins through a versioned interface, PJRT. A plugin and jaxlib disagree on that version.
workarounds:
  - when: { backend: cuda }
    text: Install jax, jaxlib and the plugin in one command.
    install: { packages: jax, for: cuda }
  - unless: { backend: cuda }
    text: Install the jax and jaxlib that the plugin's own instructions name, or upgrade the plugin.
  - when: { mentions: [Mismatched PJRT plugin] }
    text: As a stopgap, let jaxlib accept the plugin as it is.
    run: export ENABLE_PJRT_COMPATIBILITY=true
sources:
  - https://github.com/jax-ml/jax/issues/22416
  - https://github.com/intel/intel-extension-for-openxla/issues/27
examples:
  match:
    - body: "RuntimeError: Unable to initialize backend 'cuda': INVALID_ARGUMENT: Mismatched PJRT plugin PJRT API version (0.54) and framework PJRT API version 0.51)."
      says: ["jax[cuda"]
    - body: "RuntimeError: Unable to initialize backend 'METAL': INVALID_ARGUMENT: Mismatched PJRT plugin PJRT API version (0.47) and framework PJRT API version 0.51)."
      never: ["jax[cuda"]
  near-miss:
    - "I0000 pjrt_api.cc:146] The PJRT plugin has PJRT API version 0.54. The framework PJRT API version is 0.54."
