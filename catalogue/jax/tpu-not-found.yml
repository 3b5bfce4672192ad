id: jax/tpu-not-found
cause: tpu-setup
title:
  - { when: { torch-xla-only: true }, text: PyTorch/XLA can't start the TPU }
  - JAX can't start the TPU
errors:
  - "A Google TPU may be present on this machine"
  - "Backend 'tpu' failed to initialize"
  - "Unknown backend{::|} 'tpu'"
  - "TPU initialization failed"
  - "Failed to get global TPU topology"
  - "Failed to initialize TPU system"
  - "Failed to establish SliceBuilder"
  - "No TPU devices {:were |}found"
  - "RuntimeError: Unable to initialize backend 'tpu'"
  - "JAX TPU support not installed"
clues:
  - "TPU_LIBRARY_PATH is set to a non-existent path"
  - "libtpu Python package is not installed, but"
  - "Unable to initialize backend 'tpu'"
  - "No {:ba16c7433|jellyfish|TPU} device found"
  - "cloud_tpu_init failed"
  - "No TPU Platform available"
  - "TPU backend initialization is taking more than"
  - "No GPU/TPU found, falling back to CPU"
  - "[CpuDevice(id=0)]"
  - { signal: tpu-not-used }
when:
  any: [{ ml-stack: true }, { mentions: [backend tpu, No GPU/TPU found, libtpu, cloud_tpu_init, torch_xla, TPU initialization failed, JAX TPU support] }]
  # JAX probes for a TPU on every machine and logs the failure, so something must show that this one has a TPU or needs one.
  mentions:
    - { signal: on-tpu }
    - { signal: tpu-not-used }
    - "RuntimeError: {:Unable to initialize backend|Backend|Unknown backend:|Unknown backend} 'tpu'"
    - "XlaRuntimeError: {:NOT_FOUND|UNAVAILABLE}: No {:ba16c7433|TPU}"
    - "{:TPU initialization failed|Failed to initialize TPU system|Failed to establish SliceBuilder|cloud_tpu_init failed}"
    - "{:A Google TPU may be present|TPU backend initialization is taking more than}"
    - "{:JAX TPU support not installed|libtpu Python package is not installed|TPU_LIBRARY_PATH is set to a non-existent path}"
flags:
  torch-xla-only: { when: { uses-jax: false, mentions: [torch_xla, { signal: uses-torch }] } }
unless:
  - { xla-framework: TensorFlow }
  # JAX probes for a TPU on a machine with a GPU too.
  - { gpu-vendor: nvidia, mentions: [Failed to open libtpu.so] }
explains: [cpu-only-build, gpu-not-detected, driver-unavailable]
yields-to: [jax/libtpu-out-of-step, jax/tpu-node-unsupported]
explanation: >-
  The framework needs the `libtpu` package that goes with its release, a TPU that no other process holds and, on a slice of
  several hosts, the same program started on all of them. Its message can blame the install when one of the others is
  at fault.
workarounds:
  - text: Clear the variable that names a libtpu which isn't there.
    run: unset TPU_LIBRARY_PATH
    when: { mentions: [TPU_LIBRARY_PATH is set to a non-existent path] }
  - text: Install JAX with its TPU extra, then restart Python.
    install: { packages: jax, for: tpu, release: newest }
    unless: { torch-xla-only: true }
  - text: End any other process or notebook that has used the TPU. On a slice of several hosts, start the program on all of them.
    when: { on-tpu: true }
    unless: { torch-xla-only: true }
  - text: Make JAX show the real reason.
    run: JAX_PLATFORMS=tpu python -c "import jax; print(jax.devices())"
    unless: { torch-xla-only: true }
  - text: On a machine without a TPU, set `JAX_PLATFORMS` to `cpu` or `cuda`.
    unless: { torch-xla-only: true }
  - text: Install `torch_xla` with its `tpu` extra, in the release that matches your PyTorch, and end any other process that uses the TPU.
    when: { torch-xla-only: true }
signals:
  tpu-not-used:
    - regex: '(not|n.?t|cannot|unable to|fails? to|failed to|no longer)( able to)? (detect|find|see|recogni[sz]e|initiali[sz]e|connect to|access)\w* (with |on )?(the |my |its |any |a )?(cloud |colab )?TPUs?\b'
      near: tpu
    - regex: '\bjax (is |does |still )*(not|n.?t|\w+nt|cannot|unable to|no longer)( able to)? (use|using|works? (with|on)) (the |my |a )?(cloud |colab )?TPUs?\b'
      near: tpu
    - regex: '(^|[^/])\bTPUs?( VM| cores| devices?)? (is |are |was )?(not|isn.?t|aren.?t) (being )?(detected|found|recogni[sz]ed|used|working|available|visible)'
      near: tpu
    - regex: '(^|[^/])\bTPU (initiali[sz]ation|setup|backend) (\w+ ){0,4}(fails|failed|failure|error)|\bTPU fails to (start|initiali[sz]e)'
      near: tpu
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md#google-cloud-tpu
  - https://github.com/jax-ml/jax/issues/22070
examples:
  match:
    - "WARNING: A Google TPU may be present on this machine, but either a TPU-enabled jaxlib or libtpu is not installed. Falling back to cpu."
    - "RuntimeError: Unable to initialize backend 'tpu': INTERNAL: Failed to open libtpu.so: libtpu.so: cannot open shared object file (set JAX_PLATFORMS='' to automatically choose an available backend)"
    - title: JAX can't find the TPU
      body: jax.devices() lists one CPU on my v4-8.
    - "RuntimeError: Unable to initialize backend 'tpu': UNAVAILABLE: No TPU Platform available."
    - { title: JAX is no longer able to see the TPUs, body: It worked yesterday. }
    - { title: Failed to initialize with TPU v3, body: JAX stops on a new VM. }
    - { title: JAX only shows CPU on my TPU VM, body: "[CpuDevice(id=0)]" }
    - "RuntimeError: JAX TPU support not installed; cannot generate TPU topology."
    - title: libtpu Python package is not installed
      body: "UserWarning: libtpu Python package is not installed, but we appear to be on a Cloud TPU VM. Cannot determine libtpu version."
      says: ["jax[tpu]"]
    - title: TPU_LIBRARY_PATH is set to a non-existent path
      body: "UserWarning: TPU_LIBRARY_PATH is set to a non-existent path: /lib/libtpu.so. Falling back to default libtpu path."
      says: [unset TPU_LIBRARY_PATH]
  near-miss:
    - title: The TPU backend fails to start
      body: |
        This is on an RTX 4090.
        xla_bridge.py:841] Unable to initialize backend 'tpu': INTERNAL: Failed to open libtpu.so
    - |
      INFO:jax._src.xla_bridge:Unable to initialize backend 'tpu': INTERNAL: Failed to open libtpu.so: libtpu.so: cannot open shared object file
      KeyError: 'params'
    - title: No GPU/TPU found, falling back to CPU
      body: JAX prints this on my desktop.
    - { title: A Keras Sequence does not work with TPU, body: Fitting in TensorFlow raises an error about the generator. }
    - title: Unable to initialize backend 'tpu'
      body: |
        JAX prints this on my RTX 4090:
        xla_bridge.py:841] Unable to initialize backend 'tpu': INTERNAL: Failed to open libtpu.so: libtpu.so: cannot open shared object file
    - { title: Cannot connect to TPU device, body: With TensorFlow 2.0 the cluster resolver times out. }
