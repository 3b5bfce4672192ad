id: jax/cudnn-built-for-other-cuda
cause: cudnn-mismatch
title: the installed cuDNN is for CUDA {wanted}, and this JAX is for CUDA {jax-cuda-major}
errors: ["Could not load library libcublas{:Lt|}.so.{wanted:11|12|13}"]
when: { jax-cuda-major: "<{wanted} || >{wanted}" }
explains: [cuda-library-missing, jax/cudnn-failed-to-start]
explanation: Each cuDNN release comes in one build for each major version of CUDA. This line is cuDNN's, looking for the cuBLAS of its own build.
workarounds:
  - text: "{bring-jax-libraries}"
    install: { packages: jax, for: cuda }
  - text: Or replace the system's cuDNN with its build for CUDA {jax-cuda-major}.
    root: true
sources: [https://github.com/jax-ml/jax/issues/14931]
examples:
  match:
    - |
      jaxlib 0.4.6+cuda11.cudnn86
      Could not load library libcublasLt.so.12. Error: libcublasLt.so.12: cannot open shared object file: No such file or directory
  near-miss:
    - |
      jaxlib 0.4.23+cuda12.cudnn89
      Could not load library libcublasLt.so.12. Error: libcublasLt.so.12: cannot open shared object file: No such file or directory
