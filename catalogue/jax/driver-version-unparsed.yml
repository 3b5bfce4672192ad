id: jax/driver-version-unparsed
cause: harmless-warning
title: XLA can't parse the driver's version number
clues:
  - Could not get kernel mode driver version
explanation: >-
  XLA expects a driver version with three parts, and logs this line when it finds another form, as under WSL. It
  carries on, and still uses the GPU.
workarounds:
  - text: Ignore the line. JAX is using your GPU if this lists it.
    run: python -c "import jax; print(jax.devices())"
  - text: To hide the line, raise XLA's log level. That hides its other errors too.
    run: export TF_CPP_MIN_LOG_LEVEL=3
sources: ["https://github.com/jstuecker/jztree/blob/main/README.md"]
examples:
  match:
    - title: Is this warning a problem?
      body: "E0406 01:02:01.239070 1581 cuda_executor.cc:1743] Could not get kernel mode driver version: [INVALID_ARGUMENT: Version does not match the format X.Y.Z]"
  near-miss:
    - "cuda_diagnostics.cc:193] kernel reported version is: 550.54.15"
