id: jax/out-of-memory
cause: gpu-out-of-memory
title: the GPU ran out of memory
errors:
  - "Out of memory while trying to allocate {:word}"
  - "{:RESOURCE_EXHAUSTED|Resource exhausted}: Failed to allocate request for"
  - "Failed to allocate request for {:word} ({:word}) on device ordinal"
  - "{:RESOURCE_EXHAUSTED|Resource exhausted}: {:text}CUDA_ERROR_OUT_OF_MEMORY"
  - "{:XlaRuntimeError|JaxRuntimeError}: RESOURCE_EXHAUSTED"
  - "{:XlaRuntimeError|JaxRuntimeError}: INTERNAL: {:text}CUDA_ERROR_OUT_OF_MEMORY"
  - "{:RESOURCE_EXHAUSTED|Resource exhausted}: Out of memory"
  - "Failed to allocate {:number} bytes for new constant"
  - BufferAssignment OOM Debugging
clues:
  - "ran out of memory trying to allocate {:word}"
  - "{:fails|failed|failing|crashes|crashed|dies} {:text}with {:a |}RESOURCE_EXHAUSTED"
  - "RESOURCE_EXHAUSTED {:error|errors}"
  - { regex: '^\W*RESOURCE_EXHAUSTED\W*$', near: RESOURCE_EXHAUSTED }
  - "{shortage:out of|not enough|insufficient} {:GPU memory|VRAM}"
  - "GPU {:is |runs |ran |running |}out of memory"
  - "GPU {:OOM|memory overflow|memory exhausted|memory exhaustion|memory resource exhaustion}"
  - "Allocator (GPU_{:number}_bfc) ran out of memory"
  - "from device: CUDA_ERROR_OUT_OF_MEMORY"
when:
  any:
    - { xla-framework: JAX }
    - { xla-framework: unknown, mentions: ["{:RESOURCE_EXHAUSTED|Resource exhausted}: {:Out of memory|Failed to allocate request}"] }
unless:
  # The same status, from a TPU, from host memory, or from one kernel's own limits.
  - mentions:
      - "memory space {:hbm|vmem|smem|sflag}"
      - "{:Error allocating device buffer|XLA:TPU|Attempting to reserve}"
      - "Out of memory allocating {:number} bytes"
      - "RESOURCE_EXHAUSTED: {:Shared memory|Register allocation|ptxas|Allocation (size|Received message|Sent message}"
  - { on-tpu: true }
  # ColabFold's guess has an entry of its own.
  - { shortage: known, mentions: ["Not Enough GPU memory?"] }
explains: [jax/convolution-autotuning-failed]
explanation: >-
  The computation needs more memory than JAX has. By default JAX takes 75% of the GPU at start-up and stays within that,
  so `nvidia-smi` shows the same use whatever the program needs.
workarounds:
  - text: Fold fewer residues at a time, by trimming or splitting the sequence, or use a GPU with more memory.
    when: { folds-proteins: true }
  - text: "{spill-to-host-memory}"
    run: "{unified-memory-settings}"
  - text: Use a smaller batch, or less data at a time.
    unless: { folds-proteins: true }
    tried: { signal: smaller-batch }
  - text: Make the input or the model smaller, or use a GPU with more memory. For gradients, `jax.checkpoint` trades time for memory.
    unless: { folds-proteins: true }
  - text: If nothing else uses the GPU, let JAX take more of it.
    run: export XLA_PYTHON_CLIENT_MEM_FRACTION=.95
    unless: [{ mentions: ["XLA_{:PYTHON_|}CLIENT_MEM_FRACTION"] }, { folds-proteins: true }]
  - text: If TensorFlow only loads data, keep it off the GPU with `tf.config.set_visible_devices([], "GPU")`.
    when: { mentions: [import tensorflow, tensorflow_datasets, tf.data, TF-TRT] }
  - text: If `nvidia-smi` shows other processes on the GPU, end them, or start each JAX process without the reservation.
    run: export XLA_PYTHON_CLIENT_PREALLOCATE=false
    unless: { mentions: [XLA_PYTHON_CLIENT_PREALLOCATE] }
sources: [https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst]
examples:
  match:
    - "jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes."
    - body: |
        $ XLA_PYTHON_CLIENT_MEM_FRACTION=0.9 python train.py
        jax.errors.JaxRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 12.50GiB.
      never: [MEM_FRACTION=.95]
    - { title: "RESOURCE_EXHAUSTED: Out of memory", body: AlphaFold stops on a long sequence. }
    - { title: Out of GPU memory with 3000 residues, body: AlphaFold runs shorter inputs on the same card. }
    - "jaxlib.xla_extension.XlaRuntimeError: INTERNAL: Failed to allocate 1048576 bytes for new constant"
  near-miss:
    - "jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory allocating 80000000000 bytes."
    - "jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Shared memory size limit exceeded: requested 131072, available: 101376"
    - "grpc error: RESOURCE_EXHAUSTED: Received message larger than max"
    - |
      This is on a TPU VM.
      RESOURCE_EXHAUSTED: Out of memory
      AlphaFold stops on a long sequence.
    - |
      TensorFlow logs:
      Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.00GiB
    - "ColabFold says: Could not predict complex_1. Not Enough GPU memory?"
