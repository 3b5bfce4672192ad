id: jax/rocm-backend-missing
cause: rocm-setup
title: JAX's ROCm plugin is missing or didn't start
errors:
  - "Unknown backend{::|} 'rocm'"
  - "Backend 'rocm' {:is not in the list of known backends|failed to initialize}"
  - "RuntimeError: Unable to initialize backend 'rocm'"
  - "rocm_plugin_extension {:is |}not found"
  - "No AMD GPUs were found"
  - "failed call to hipInit"
  - no supported devices found for platform ROCM
  - "xla_rocm_plugin.so{...}{:not found|cannot open shared object|undefined symbol}"
  - "Exception when calling jax_plugins.xla_rocm{:number}.initialize"
  - "does not provide the extra 'rocm'"
clues:
  - "Unknown backend: 'gpu'"
  - { signal: gpu-not-used }
  - { signal: amd-gpu-not-used }
when:
  any:
    - mentions: [no supported devices found for platform ROCM, "{:RuntimeError: Unknown backend|RuntimeError: Unknown backend:} rocm", Backend rocm is not in the list of known backends]
    - mentions: [rocm_plugin_extension is not found, skipping ROCm plugin initialization]
    - uses-jax: true
      any: [{ gpu-vendor: amd }, { rocm: known }, { mentions: ["jax[rocm", "jax-rocm{:number}", "jax_rocm{:number}", "xla_rocm{:number}", rocm_plugin_extension] }]
unless:
  - { gpu-vendor: nvidia }
  # The name `gpu` asks for ROCm on any machine.
  - { mentions: ["jax_platforms{:=|, | = |] = | to }gpu"], rocm: unknown, gpu-vendor: unknown }
explains: [cpu-only-build, gpu-not-detected]
yields-to: [jax/rocm-compiler-not-found, cuda/rocm-gfx-target]
explanation: >-
  On AMD GPUs JAX needs a plugin of its own version, built for the ROCm that is installed. If the plugin is absent, or
  can't load ROCm's libraries or see the card, JAX is left with the CPU.
workarounds:
  - unless: { rocm: "<7" }
    text: With ROCm 7, install JAX and the plugin together.
    install: { packages: jax, for: rocm }
  - text: >-
      Check that `rocminfo` lists the card, and that AMD's
      [compatibility page](https://rocm.docs.amd.com/en/latest/compatibility/ml-compatibility/jax-compatibility.html)
      pairs your ROCm with your JAX.
  - text: AMD's image has a set that is known to work.
    run: docker pull rocm/jax:latest
signals:
  amd-gpu-not-used:
    - { regex: '\b(radeon|gfx\d+|rocm|amd)\b.{0,40}\b(not|isn.?t) (being )?(used|found|detected|recogni[sz]ed) by\b', near: " by jax" }
    - { regex: '\b(not|n.?t|cannot) (use|find|detect|see|recogni[sz]e) (the |my |any )?(radeon|gfx\d+|(rocm|amd) (gpu|device))', near: jax }
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md#amd-gpu-linux
examples:
  match:
    - |
      jax-rocm7-plugin 0.9.1
      RuntimeError: Unknown backend rocm. Available backends are ['cpu']
    - title: JAX doesn't use my GPU
      body: I have an AMD Radeon RX 7900 XTX and ROCm 6.2.
      never: [rocm7-local, "jax[cuda"]
    - |
      The JAX plugin doesn't load on my Radeon:
      $ ldd jax_plugins/xla_rocm7/xla_rocm_plugin.so
      librocm_sysdeps_hwloc.so.5 => not found
    - "ValueError: No AMD GPUs were found, skipping ROCm plugin initialization"
    - "rocm_plugin_extension is not found."
  near-miss:
    - "INFO:jax._src.xla_bridge:Unable to initialize backend 'rocm': module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig'"
    - |
      With jax_platforms set to gpu on my V100:
      RuntimeError: Unable to initialize backend 'rocm': NOT_FOUND: Could not find registered platform with name: "rocm".
    - |
      My card is an RTX 3060.
      RuntimeError: Unknown backend rocm. Available backends are ['cpu']
    - "JAX doesn't use my GPU."
    - |
      $ JAX_PLATFORMS=gpu python train.py
      RuntimeError: Unable to initialize backend 'rocm': Backend 'rocm' is not in the list of known backends
