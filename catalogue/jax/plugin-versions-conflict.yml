id: jax/plugin-versions-conflict
cause: package-mismatch
title:
  - "the CUDA plugin is version {plugin}, but jaxlib is {jaxlib}"
  - JAX's CUDA plugin and jaxlib are out of step
let:
  plugin: ["{jax-cuda13-plugin}", "{jax-cuda12-plugin}"]
when:
  plugin: "<{jaxlib} || >{jaxlib}"
# The extras of jax 0.4.35 install this pair themselves.
unless: { jaxlib: "0.4.34", plugin: "0.4.35" }
symptoms:
  - { signal: gpu-not-used }
  - Jax plugin configuration error
  - Unable to initialize backend 'cuda'
  - Segmentation fault
explains: [cpu-only-build, gpu-not-detected]
yields-to: [jax/plugin-out-of-step, jax/pjrt-version-mismatch]
explanation: >-
  The plugin is built for one jaxlib, and with another JAX skips it or crashes. This usually follows an upgrade or a pin
  of `jax` without the CUDA extra.
workarounds:
  - text: Install JAX with its CUDA extra, which keeps jax, jaxlib and the plugin together.
    install: { packages: jax, for: cuda }
  - text: Or upgrade all of them together.
    install: { packages: jax, for: cuda, release: newest }
sources:
  - https://github.com/jax-ml/jax/blob/main/jaxlib/plugin_support.py
  - https://github.com/jax-ml/jax/issues/24901
examples:
  match:
    - title: JAX doesn't detect the GPU
      body: |
        jax                0.6.2
        jax-cuda12-plugin  0.4.38
        jaxlib             0.6.2
      says: ['"jax[cuda12]==0.6.2"']
    - body: |
        Segmentation fault (core dumped)
        jax                0.4.26
        jax-cuda12-plugin  0.4.35
        jaxlib             0.4.26
      says: [nvidia-cudnn-cu12<9, '"jax[cuda12]==0.4.26"']
  near-miss:
    - title: JAX doesn't detect the GPU
      body: |
        jax                0.4.35
        jax-cuda12-plugin  0.4.35
        jaxlib             0.4.34
    - |
      JAX doesn't detect the GPU.
      jax-cuda12-plugin  0.6.2
      jaxlib             0.6.2
