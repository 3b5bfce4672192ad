id: jax/cpu-fallback-expected
cause: harmless-warning
title: JAX is only saying that it will run on the CPU
clues:
  - No GPU/TPU found
  - CUDA-enabled jaxlib is not installed
  - An NVIDIA GPU may be present on this machine
when: { without-gpu: true }
unless: { on-tpu: true }
explanation: JAX looks for an accelerator at start-up and says so when it uses none. If you want the CPU, nothing is wrong.
workarounds:
  - text: Name the CPU, and the message goes away.
    run: export JAX_PLATFORMS=cpu
sources: [https://github.com/jax-ml/jax/blob/main/jax/_src/xla_bridge.py]
examples:
  match:
    - title: How can I suppress this warning?
      body: |
        My laptop has no GPU.
        WARNING:absl:No GPU/TPU found, falling back to CPU.
  near-miss:
    - title: My GPU is not detected
      body: "WARNING:absl:No GPU/TPU found, falling back to CPU."
    - |
      This is on a TPU VM, a machine without a GPU.
      WARNING:absl:No GPU/TPU found, falling back to CPU.
