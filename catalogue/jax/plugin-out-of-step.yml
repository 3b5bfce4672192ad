id: jax/plugin-out-of-step
cause: package-mismatch
title:
  - "the GPU plugin is version {found}, but jaxlib is {wanted}"
  - JAX's GPU plugin and jaxlib are out of step
errors:
  - "JAX plugin jax_cuda{cuda-major:number}_plugin version {found:version} is installed, but it is not compatible with the installed jaxlib version {stated:version}"
  - "version {found:version} is installed, but it is not compatible with the installed jaxlib version {stated:version}"
  - "not compatible with the installed jaxlib version"
  - "register_custom_call_target(): incompatible function arguments"
  - "register_custom_type{:_id|}(): incompatible function arguments"
  - "module 'jaxlib.xla_client' has no attribute '{:register_custom_type_id_handler|register_custom_type_handler|register_custom_call_handler|generate_pjrt_gpu_plugin_options}'"
  - "cuda_plugin_extension' has no attribute '{:word}'"
  - regex: 'No (FFI handler registered for|registered implementation for (untyped |FFI )?custom call to) (cu|hip)(solver|sparse|blas|dnn|_threefry|_lu)'
    near: registered
  # For a traceback that was cut before its last line: the plugin calls into jaxlib here.
  - "in initialize xla_client.register_custom_{:type_id|type|call}_handler"
let:
  wanted: ["{stated}", "{jaxlib}"]
  plugin-cuda: ["{cuda-major}", ""]
explains: [cpu-only-build, gpu-not-detected]
yields-to: [cuda-library-mismatch, cuda-library-missing, cudnn-mismatch, rocm-setup]
explanation: >-
  The plugin must have exactly jaxlib's version; otherwise JAX can't register its GPU kernels. This usually follows an
  upgrade or a pin of `jax` without the GPU extra, which leaves the plugin behind.
workarounds:
  - text: Install JAX {wanted} with its GPU extra, which keeps jax, jaxlib and the plugin together.
    unless: [{ gpu-vendor: amd }, { mentions: [jax_rocm7_plugin, jax_rocm60_plugin] }]
    install: { packages: "jax=={wanted}", for: cuda, cuda: "{plugin-cuda}" }
  - text: Or upgrade all of them together.
    unless: [{ gpu-vendor: amd }, { mentions: [jax_rocm7_plugin, jax_rocm60_plugin] }]
    install: { packages: jax, for: cuda, release: newest }
  - when: { any: [{ gpu-vendor: amd }, { mentions: [jax_rocm7_plugin, jax_rocm60_plugin] }] }
    text: Install jax, jaxlib and both ROCm plugin packages at one version.
sources:
  - https://github.com/jax-ml/jax/blob/main/jaxlib/plugin_support.py
  - https://github.com/jax-ml/jax/issues/26750
examples:
  match:
    - body: "RuntimeWarning: JAX plugin jax_cuda13_plugin version 0.8.1 is installed, but it is not compatible with the installed jaxlib version 0.8.0, so it will not be used."
      says: ['"jax[cuda13]==0.8.0"']
    - body: |
        File "/venv/lib/python3.9/site-packages/jax_plugins/xla_cuda12/__init__.py", line 83, in initialize
        TypeError: register_custom_call_target(): incompatible function arguments. The following argument types are supported:
      says: ["jax[cuda12]"]
    - "jax.errors.JaxRuntimeError: NOT_FOUND: No FFI handler registered for cusolver_getrf_ffi on a platform CUDA (canonical cuda)"
    - body: "JAX plugin jax_cuda12_plugin version 0.9.2 is installed, but it is not compatible with the installed jaxlib version 0.9.0.1"
      never: ['==0.9.0"']
    - "  File \"/env/jax_plugins/xla_cuda12/__init__.py\", line 96, in initialize\n    xla_client.register_custom_type_id_handler("
    - body: "JAX plugin jax_cuda12_plugin version 0.4.31 is installed, but it is not compatible with the installed jaxlib version 0.4.32"
      never: ["==0.4.32"]
  near-miss:
    - "jax.errors.JaxRuntimeError: NOT_FOUND: No FFI handler registered for my_kernel on a platform CUDA (canonical cuda)"
