id: jax/tpu-node-unsupported
cause: tpu-setup
title: the code sets up a TPU in the old Colab way, which JAX has dropped
errors:
  - "JAX only supports TPU VMs"
  - "jax.tools.colab_tpu.setup_tpu() was required for older JAX versions"
  - "No module named 'jax.tools.colab_tpu'"
  - "KeyError: 'COLAB_TPU_ADDR'"
  - "{:Requested backend|RuntimeError: Backend|RuntimeError: Unable to initialize backend} 'tpu_driver'"
  - "Failed to connect to remote server at address: grpc://{:path}:8470"
# ColabFold calls `setup_tpu()` on every machine and catches the failure, which then heads the traceback of the real error.
unless: { mentions: [During handling of the above exception, colabfold], tpu-requested: false }
flags:
  tpu-requested: { when: { mentions: [{ signal: on-tpu }, tpu_driver, COLAB_TPU_ADDR] } }
explains: [removed-api]
explanation: >-
  `jax.tools.colab_tpu.setup_tpu()` and the `tpu_driver` backend reached a TPU on another machine. Since 0.4.0 JAX
  supports only TPU VMs, where it finds the TPU by itself.
workarounds:
  - text: Delete the `setup_tpu()` call, and any line that uses `tpu_driver` or `COLAB_TPU_ADDR`.
  - text: Choose a current TPU runtime in Colab, or a TPU VM elsewhere. If JAX isn't there yet, install it.
    install: { packages: jax, for: tpu }
sources:
  - https://github.com/jax-ml/jax/blob/jax-v0.4.10/jax/tools/colab_tpu.py
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md#google-cloud-tpu
examples:
  match:
    - "RuntimeError: As of JAX 0.4.0, JAX only supports TPU VMs, not the older Colab TPUs."
    - "RuntimeError: Requested backend tpu_driver, but it failed to initialize: DEADLINE_EXCEEDED"
  near-miss:
    - "INFO:absl:Unable to initialize backend 'tpu_driver': NOT_FOUND: Unable to find driver in registry given worker:"
    - "RuntimeError: jax.tools.colab_tpu.setup_tpu() was required for older JAX versions running on older generations of TPUs, and should no longer be used.\n\nDuring handling of the above exception, another exception occurred:\n\nRuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices."
