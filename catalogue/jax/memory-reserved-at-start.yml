id: jax/memory-reserved-at-start
cause: harmless-warning
title: JAX reserves most of the GPU's memory at start-up, by design
# A leak is described in the same words.
hint: true
clues:
  - "{:takes|uses|using|allocates|occupies|consumes} {:up |}{:all|almost all|nearly all|most|75%|90%} {:of |}{:the |my |}{:GPU memory|VRAM}"
when: { uses-jax: true }
yields-to: [gpu-out-of-memory]
explanation: >-
  The first operation reserves 75% of the GPU (90% in old releases) to avoid fragmentation. `nvidia-smi` shows that
  reservation, not what the program needs.
workarounds:
  - text: To share the GPU, or to see the real use, let JAX take memory as it needs it.
    run: export XLA_PYTHON_CLIENT_PREALLOCATE=false
sources: [https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst]
examples:
  match: ["With `import jax`, one small array takes almost all of the GPU memory."]
  near-miss:
    - "With `import jax`, one small array takes a minute to print."
    - "The game takes almost all of the GPU memory."
