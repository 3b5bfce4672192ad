id: jax/colabfold-suspects-memory
cause: gpu-out-of-memory
title: the prediction probably needs more memory than the GPU has
clues:
  - "Could not predict {:text} Not Enough GPU memory?"
# ColabFold puts this guess before any runtime error.
unless: { mentions: ["Not Enough GPU memory? {:FAILED_PRECONDITION|UNIMPLEMENTED|NOT_FOUND|INVALID_ARGUMENT}"] }
yields-to:
  - cudnn-mismatch
  - cuda-library-mismatch
  - cuda-library-missing
  - cuda-compiler-mismatch
  - cuda-compiler-missing
  - driver-too-old
  - driver-unavailable
  - gpu-arch-unsupported
explanation: ColabFold prints this when JAX fails during a prediction. Memory use grows steeply with the total length of the sequences.
workarounds:
  - text: Predict fewer chains or a shorter region at a time, or use a GPU with more memory.
  - text: If a short sequence fails too, the cause is the installation and not memory.
sources: ["https://github.com/sokrypton/ColabFold/blob/main/colabfold/batch.py"]
examples:
  match: ["Could not predict complex_1. Not Enough GPU memory? INTERNAL: CUBLAS_STATUS_EXECUTION_FAILED"]
  near-miss: ["Could not predict complex_1. Not Enough GPU memory? FAILED_PRECONDITION: DNN library initialization failed."]
