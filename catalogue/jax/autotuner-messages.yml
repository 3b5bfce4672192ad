id: jax/autotuner-messages
cause: harmless-warning
title: XLA is logging details of how it tunes GPU kernels
clues:
  - All configs were filtered out because none of them sufficiently match the hints
  - "Delay kernel timed out: measured time has sub-optimal accuracy"
explanation: >-
  While it compiles, XLA times several variants of a kernel and keeps the fastest. These lines say that it tried more
  variants than usual, or that one timing was imprecise. It carries on in both cases.
workarounds:
  - text: Ignore them. To hide them, raise XLA's log level. That hides its other errors too.
    run: export TF_CPP_MIN_LOG_LEVEL=3
sources:
  - https://github.com/openxla/xla/pull/47191
  - https://github.com/robfiras/loco-mujoco/issues/74
examples:
  match:
    - title: Can I ignore this warning?
      body: "E0101 10:00:00.000000 12 cuda_timer.cc:86] Delay kernel timed out: measured time has sub-optimal accuracy. There may be a missing warmup execution, please investigate in Nsight Systems."
  near-miss:
    - "The watchdog says that my kernel timed out."
