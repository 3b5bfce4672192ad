id: jax/tpu-hugepages-notice
cause: harmless-warning
title: JAX is only saying that the TPU could start faster
clues:
  - Transparent hugepages are not enabled. TPU runtime
yields-to: [tpu-setup]
explanation: From the v5e on, the TPU runtime starts and stops sooner with transparent huge pages. It works without them.
workarounds:
  - text: Nothing needs doing. If something fails later, its cause is further down the log.
  - text: For the faster start, turn them on until the machine restarts.
    run: echo always | sudo tee /sys/kernel/mm/transparent_hugepage/enabled
    root: true
    unless: { os: [windows, macos] }
sources: [https://github.com/jax-ml/jax/blob/main/jax/_src/cloud_tpu_init.py]
examples:
  match:
    - title: Transparent hugepages are not enabled
      body: |
        Does this warning matter?
        UserWarning: Transparent hugepages are not enabled. TPU runtime startup and shutdown time should be significantly improved on TPU v5e and newer.
  near-miss:
    - "WARNING you have Transparent Huge Pages (THP) support enabled in your kernel."
