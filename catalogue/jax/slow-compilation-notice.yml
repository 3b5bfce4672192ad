id: jax/slow-compilation-notice
cause: harmless-warning
title: XLA is only saying that a compilation is taking long
clues:
  - "Very slow compile? If you want to file a bug"
  - Constant folding an instruction is taking
when: { uses-jax: true }
# Then the compilation is slow because it is for the CPU.
unless: { jax-on-cpu: true }
explanation: >-
  XLA logs this at the error level when a step of its compilation passes a time limit, and carries on. It is usual for a
  large model, above all on the CPU, and it doesn't affect the results.
workarounds:
  - text: Pass large arrays to the jitted function as arguments. Those that it closes over become constants, which XLA computes with while it compiles.
    when: { mentions: [Constant folding] }
  - text: Let the compilation finish. If you expect the GPU to do the work, check that this lists it.
    run: python -c "import jax; print(jax.devices())"
sources:
  - https://github.com/YoshitakaMo/localcolabfold/issues/47
  - https://github.com/jax-ml/jax/issues/21300
examples:
  match:
    - title: Can I ignore this warning in ColabFold?
      body: "[Compiling module jit_apply_fn] Very slow compile?  If you want to file a bug, run with envvar XLA_FLAGS=--xla_dump_to=/tmp/foo and attach the results."
  near-miss:
    - "[Compiling module jit_apply_fn] Very slow compile?  If you want to file a bug, run with envvar XLA_FLAGS=--xla_dump_to=/tmp/foo and attach the results."
    - |
      WARNING:jax:No GPU/TPU found, falling back to CPU.
      Very slow compile?  If you want to file a bug, run with envvar XLA_FLAGS
