# What `npm run upstream:wordings` has found, and has been dealt with. docs/upstream.md says how to add to it.

# Values for the parts of a message that vary.
samples:
  '{name}': [cuDNN]
  '{platform}': [cuda, METAL]
  '{default_platform}': [cpu]
  '{plugin_name}': [jax_cuda12_plugin]
  '%s': [jax_plugins.xla_cuda12]

# Wordings that upstream has dropped. They stay in their entries, since old releases print them.
dropped:
  # JAX
  - ', but JAX was built against version'
  - '; current version is'
  - been removed in JAX v
  - cant find libdevice
  - has been removed in JAX
  - JAX only supports TPU VMs
  - JAX requires package ml_dtypes>=
  - jax.experimental.host_callback has been deprecated since
  - jax.tools.colab_tpu.setup_tpu() was required for older JAX versions
  - No GPU/TPU found, falling back to CPU
  - Pallas TPU requires a libtpu version
  - ptxas application ptx input, line
  - Require at least Ampere arch to run
  - was removed in JAX
  - was removed in JAX v
  # bitsandbytes
  - could not be found
  - Could not find the bitsandbytes CUDA binary
  - 'CUDA error: invalid device function'
  - CUDA Setup failed despite CUDA being available
  - CUDA Setup failed despite GPU being available
  - 'CUDA SETUP: Required library version not found'
  - The installed version of bitsandbytes was compiled without GPU support
  - without GPU support
  # NCCL
  - Call to recv failed
  - Duplicate GPU detected
  - 'Net : Call to recv'
  - 'Net : Connection closed'
  - Proxy Call to rank
  - 'socketFinalizeAccept: wrong type'
  - 'socketProgressOpt: Call to recv'

# The starts of messages that get no entry, under the reason.
unanswered:
  It is for the author of a plugin:
    - Backend {name} already initialized
    - Both library_path and c_api are provided
    - Cannot provide both 'factory' and 'options'
    - Neither library_path nor c_api provided
    - PJRT plugin config file should contain
  It is about the caller's own argument or setting, and says what to change:
    - invalid value %s in env var PJRT_NAMES_AND_LIBRARY_PATHS
    - jax.process_count has been renamed
    - jax.process_index has been renamed
    - jax.process_indexs has been renamed
    - Mock topology must be of the form
    - Multiple ':' separators for option
    - The argument to jax.local_devices has been renamed
    - topology not implemented for
    - Unknown process_index
    - '{name} config should be updated before backends are initialized'
  It checks JAX's own constants and version strings, which no release gets wrong:
    - Unable to parse jaxlib version
    - Unable to parse version
    - 'Unknown plugin:'
