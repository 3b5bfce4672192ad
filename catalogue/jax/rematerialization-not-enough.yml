id: jax/rematerialization-not-enough
cause: gpu-out-of-memory
title: the compiled program needs more memory than the GPU has
clues:
  - "Can't reduce memory use below"
  - "by rematerialization; only reduced to"
  - "The byte size of input/output arguments ({:number}) exceeds the base limit"
unless: { on-tpu: true }
yields-to: [jax/out-of-memory]
explanation: >-
  XLA tried to fit the program by recomputing values instead of storing them, and did not reach its target. The run can
  still succeed, but it often ends in an out-of-memory error.
workarounds:
  - text: "{spill-to-host-memory}"
    run: "{unified-memory-settings}"
  - text: Use a smaller batch.
    unless: { folds-proteins: true }
    tried: { signal: smaller-batch }
  - text: Make the input or the model smaller. For gradients, `jax.checkpoint` trades time for memory.
  - text: If nothing else uses the GPU, let JAX take more than its default 75%.
    run: export XLA_PYTHON_CLIENT_MEM_FRACTION=.95
    unless: [{ mentions: ["XLA_{:PYTHON_|}CLIENT_MEM_FRACTION"] }, { folds-proteins: true }]
sources: [https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst]
examples:
  match:
    - title: Not enough memory for a long sequence
      body: "W external/xla/xla/service/hlo_rematerialization.cc:3005] Can't reduce memory use below 17.2GiB (18468359372 bytes) by rematerialization; only reduced to 41.0GiB"
  near-miss:
    - |
      This is on a TPU VM.
      W external/xla/xla/service/hlo_rematerialization.cc:3005] Can't reduce memory use below 17.2GiB (18468359372 bytes) by rematerialization; only reduced to 41.0GiB
