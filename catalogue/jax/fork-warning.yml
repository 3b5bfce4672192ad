id: jax/fork-warning
cause: harmless-warning
title: JAX is warning that the process forked after JAX had started
clues:
  - "os.fork() is incompatible with multithreaded code, and JAX is multithreaded"
# The log can't show whether the child went on to use JAX.
hint: true
explanation: >-
  A forked child has none of JAX's threads. That does no harm if it only starts another program, but a worker that goes
  on running Python can hang.
workarounds:
  - text: If workers hang, start them with `multiprocessing.get_context("spawn")`. For PyTorch's `DataLoader`, pass `multiprocessing_context="spawn"`.
sources: [https://github.com/jax-ml/jax/blob/main/jax/_src/xla_bridge.py]
examples:
  match:
    - title: What does this warning about os.fork() mean?
      body: "RuntimeWarning: os.fork() was called. os.fork() is incompatible with multithreaded code, and JAX is multithreaded, so this will likely lead to a deadlock."
      says: [spawn]
  near-miss:
    - "DeprecationWarning: This process (pid=41) is multi-threaded, use of fork() may lead to deadlocks in the child."
