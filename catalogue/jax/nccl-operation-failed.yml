id: jax/nccl-operation-failed
cause: nccl-failure
title:
  - when: { two-nccl-copies: true }
    text: two copies of NCCL are loaded, JAX's and TensorFlow's
  - an NCCL call between the GPUs failed
errors:
  - "NCCL operation nccl{:text}failed"
  - "corrupted comm object detected"
clues:
  - "waiting for initialize clique for rank"
  - "{:NCCL error|NCCL errors|NCCL failure|NCCL fails|NCCL crash|NCCL hang|NCCL hangs|NCCL timeout}"
  - "{:crash|crashes|error|hang|hangs|failure} {:in|with|from} NCCL"
when:
  any:
    - { mentions: [NCCL operation, corrupted comm object, initialize clique for rank] }
    - { uses-jax: true, uses-torch: false }
flags:
  two-nccl-copies: { when: { mentions: [corrupted comm object], says: [tensorflow] } }
explains: [cuda/nccl-error]
yields-to:
  - jax/nccl-not-loaded
  - cuda/nccl-shared-memory
  - cuda/nccl-network
  - cuda/nccl-peer-access
  - cuda/nccl-duplicate-gpu
  - cuda/nccl-nvls
  - gpu-out-of-memory
  - driver-too-old
explanation:
  - when: { two-nccl-copies: true }
    text: Each copy rejects the communicators that the other made. This has been seen when TensorFlow is imported before JAX.
  - >-
    XLA doesn't pass on NCCL's own explanation. The usual reasons are too little GPU memory left beside JAX's preallocation,
    too little shared memory in a container, and the wrong network interface.
workarounds:
  - when: { two-nccl-copies: true }
    text: Keep TensorFlow out of the process, or install `tensorflow-cpu` in its place.
  - when: { mentions: [unhandled cuda error] }
    text: Leave NCCL more GPU memory.
    run: export XLA_PYTHON_CLIENT_MEM_FRACTION=0.6
  - when: { container: true }
    text: Start the container with `--ipc=host`, or a larger `--shm-size`.
  - text: Run again with NCCL's log on. Its first `WARN` line gives the reason.
    run: export NCCL_DEBUG=INFO
sources:
  - https://github.com/jax-ml/jax/issues/15628
  - https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst
examples:
  match:
    - body: "XlaRuntimeError: INTERNAL: NCCL operation ncclCommInitRank(&comm, nranks, id, rank) failed: unhandled cuda error"
      says: [NCCL_DEBUG=INFO, XLA_PYTHON_CLIENT_MEM_FRACTION]
    - body: |
        This happens only when I import TensorFlow before JAX.
        NCCL WARN Error: corrupted comm object detected
      says: [tensorflow-cpu]
    - { title: Crash in NCCL on two nodes, body: The same jax.pmap call works on one node. }
  near-miss:
    - "NCCL INFO comm 0x55d0 rank 0 nranks 2 - Init COMPLETE"
    - title: "Two workers fail only with jit_compile"
      body: "INTERNAL: NCCL operation ncclCommInitRank(comm.get(), nranks, id, rank) failed: remote process exited or there was a network error"
    - "With torch on two nodes I get an NCCL error."
