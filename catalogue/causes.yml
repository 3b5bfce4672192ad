# The built-in causes: few enough to be labels. `advice` is for a maintainer's `cause:` label on an issue that
# matches none of that cause's entries, so it must hold without knowing the error.
causes:
  cpu-only-build:
    meaning: a CPU-only build is installed, or the GPU plugin or extra is missing
    advice:
      - when: { uses-jax: true }
        unless: { os: [windows, macos] }
        text: Install JAX with its CUDA plugin. A plain `pip install jax` runs only on the CPU.
        install: { packages: jax, for: cuda }
      - when: { uses-torch: true }
        unless: { os: macos }
        text: Replace PyTorch with a CUDA build.
        install: { packages: torch, for: cuda }
      - when: { uses-tensorflow: true }
        unless: { os: [windows, macos] }
        text: Install TensorFlow with its CUDA libraries.
        install: { packages: tensorflow, for: cuda }
      - when: { os: windows }
        unless: { uses-torch: true }
        text: Use WSL2. JAX, and TensorFlow after 2.10, have no GPU build for native Windows.
      - when: { uses-jax: false, uses-torch: false, uses-tensorflow: false }
        text: Reinstall your framework with the GPU command from its install guide, such as `jax[cuda12]` in place of `jax`.
  cuda-library-mismatch:
    meaning: a CUDA library that is present is too old or the wrong one
    advice:
      - &clear-library-path
        unless: { os: [windows, macos] }
        text: Keep another CUDA from loading before the one that came with your packages. On a cluster, unload the CUDA module too.
        run: unset LD_LIBRARY_PATH
      - &one-framework
        text: Install into a new environment with one framework in it, since each pins its own copies of NVIDIA's libraries.
  cudnn-mismatch:
    meaning: the cuDNN that is loaded is too old or the wrong one
    advice: [*clear-library-path, *one-framework]
  cuda-library-missing:
    meaning: a CUDA or cuDNN library can't be found
    advice:
      - &jax-with-cuda
        when: { uses-jax: true }
        unless: { os: [windows, macos] }
        text: Let pip install the CUDA that JAX needs.
        install: { packages: jax, for: cuda }
      - &tensorflow-with-cuda
        when: { uses-tensorflow: true }
        unless: [{ os: [windows, macos] }, { tensorflow: "<2.14" }]
        text: Let pip install the CUDA that TensorFlow needs.
        install: { packages: tensorflow, for: cuda }
      - text: If you use a CUDA of your own, check that it has the major version that your framework was built for, and that its library folder is on `LD_LIBRARY_PATH` (`PATH` on Windows).
  cuda-compiler-missing:
    meaning: ptxas, nvlink, nvcc, libdevice or CUDA_HOME can't be found
    advice:
      - *jax-with-cuda
      - *tensorflow-with-cuda
      - text: If a CUDA toolkit is installed, set `CUDA_HOME` to it and put its `bin` folder on `PATH`. The driver alone has no compiler.
  cuda-compiler-mismatch:
    meaning: ptxas or nvcc is too old, too new or buggy for the framework
    advice:
      - unless: { os: windows }
        text: See which compilers are on your `PATH`, and take off any from a toolkit that your framework wasn't built for.
        run: which -a ptxas nvcc
      - *jax-with-cuda
      - when: { uses-torch: true }
        text: To build extensions, use a toolkit of the CUDA version that this prints.
        run: python -c "import torch; print(torch.version.cuda)"
  driver-too-old:
    meaning: the NVIDIA driver is older than the runtime or the PTX needs
    advice:
      - text: Use a build of your framework for CUDA {max-cuda} or older, which is as far as your driver goes.
      - unless: { max-cuda: known }
        text: Use a build of your framework for the CUDA version that this shows, or an older one.
        run: nvidia-smi
      - text: Update the NVIDIA driver. CUDA 12 needs 525 or later, and CUDA 13 needs 580.
        root: true
  driver-unavailable:
    meaning: no NVIDIA driver or device can be reached
    advice:
      - text: Check that this lists the GPU in the same shell, and that `CUDA_VISIBLE_DEVICES` doesn't hide it.
        run: nvidia-smi
      - when: { container: true }
        text: Start the container with the GPU (`--gpus all` for Docker, `--nv` for Apptainer).
      - when: { cluster: true }
        text: Run on a node with a GPU, and ask the scheduler for one. Login nodes usually have none.
      - text: Reboot, above all after a driver update or a suspend. If `nvidia-smi` still fails, reinstall the driver.
        root: true
  gpu-arch-unsupported:
    meaning: the build has no code for this GPU
    advice:
      - unless: { compute-capability: "<10" }
        text: For a Blackwell GPU (RTX 50, B200), use a build of your framework for CUDA 12.8 or later.
      - unless: { compute-capability: ">=7.5" }
        text: For a GPU older than Turing (GTX 10, V100), use a build for CUDA 12.6 or older. CUDA 13 has dropped them.
      - text: Rebuild any compiled extensions on this machine, so that they include its GPU.
  gpu-out-of-memory:
    meaning: the GPU's memory is exhausted
    advice:
      - text: See whether another process holds the memory.
        run: nvidia-smi
      - when: { uses-jax: true }
        text: Keep JAX from reserving 75% of the memory at start.
        run: export XLA_PYTHON_CLIENT_PREALLOCATE=false
      - text: Use a smaller batch, input or model.
  gpu-not-detected:
    meaning: no GPU is seen, and the report doesn't show why
    symptom: true
    heading: More information needed
    yields-to:
      - cpu-only-build
      - cuda-library-mismatch
      - cudnn-mismatch
      - cuda-library-missing
      - cuda-compiler-missing
      - cuda-compiler-mismatch
      - driver-too-old
      - driver-unavailable
      - gpu-arch-unsupported
      - gpu-out-of-memory
      - package-mismatch
      - removed-api
      - numpy-abi
      - no-matching-wheel
      - system-library-too-old
      - platform-unsupported
      - tpu-setup
      - rocm-setup
      - nccl-failure
    advice:
      - text: Post the output of these, from the environment that you run it in.
        run: |
          nvidia-smi
          pip list
  package-mismatch:
    meaning: packages that must be in step are not
    advice:
      - text: List the packages whose requirements aren't met.
        run: pip check
      - when: { uses-jax: true }
        text: Install jax, jaxlib and any plugin in one command, at one version.
      - when: { uses-torch: true }
        text: Install torch, torchvision and torchaudio in one command, then reinstall the extensions that are compiled against them.
  removed-api:
    meaning: code uses an API that the installed release has dropped, or doesn't have yet
    advice:
      - text: Update the package that makes the call. It is in the last lines of the traceback.
      - text: Or install the versions that this code was written for, from its requirements file.
  numpy-abi:
    meaning: an extension was built for another NumPy ABI
    advice:
      - text: Upgrade the compiled package that fails to import. It is in the last lines of the traceback.
      - unless: [{ numpy: "<2" }, { python: ">=3.13" }]
        text: Or go back to NumPy 1.
        install: "numpy<2"
  no-matching-wheel:
    meaning: the installer finds nothing for this Python, platform or index
    advice:
      - text: Check that the release has a wheel for the Python and platform that this prints. New Python versions get wheels late, and old releases never get them.
        run: python -c "import sys, sysconfig; print(sys.version, sysconfig.get_platform())"
      - text: A version with a suffix such as `+cu121` is only on its project's own index, so pass that index too.
  system-library-too-old:
    meaning: the system's glibc or libstdc++ is older than a package needs
    advice:
      - when: { conda-env: true }
        text: For `GLIBCXX` or `CXXABI`, load the environment's libstdc++ before the system's.
        run: export LD_LIBRARY_PATH="$CONDA_PREFIX/lib:$LD_LIBRARY_PATH"
      - text: Run in a container with a newer distribution, or build the package from source on this machine. Don't replace the system's glibc.
  platform-unsupported:
    meaning: this build doesn't support the CPU or the operating system
    advice:
      - unless: { os: [linux, macos] }
        text: On Windows, use WSL2, where the Linux builds run.
      - unless: { os: [linux, windows] }
        text: On Apple silicon, use a Python for which this prints `arm64`.
        run: python -c "import platform; print(platform.machine())"
      - text: On a CPU without AVX, build the package from source, or use another machine.
  tpu-setup:
    meaning: libtpu is missing, mismatched or in use
    advice:
      - text: Stop any other process that holds the TPU. Only one can use it at a time.
      - unless: [{ uses-torch: true }, { uses-tensorflow: true }]
        text: Install JAX together with the libtpu that matches it.
        install: { packages: jax, for: tpu, release: newest }
  rocm-setup:
    meaning: ROCm is not set up for this GPU or build
    advice:
      - text: Check that ROCm lists your GPU, and note its `gfx` name.
        run: rocminfo
      - text: Use a ROCm build of your framework that matches the installed ROCm and supports that `gfx` target.
  nccl-failure:
    meaning: NCCL can't start or communicate
    advice:
      - text: Run again with NCCL's log on. The first `NCCL WARN` line names the cause.
        run: export NCCL_DEBUG=INFO
      - unless: { cluster: true }
        text: In Docker, give the container shared memory with `--ipc=host` or `--shm-size=8g`.
  harmless-warning:
    meaning: the warning needs no action
    heading: Probably harmless
    # A warning is no longer harmless beside a real problem.
    yields-to:
      - gpu-not-detected
      - cpu-only-build
      - cuda-library-mismatch
      - cudnn-mismatch
      - cuda-library-missing
      - cuda-compiler-missing
      - cuda-compiler-mismatch
      - driver-too-old
      - driver-unavailable
      - gpu-arch-unsupported
      - gpu-out-of-memory
      - package-mismatch
      - removed-api
      - numpy-abi
      - no-matching-wheel
      - system-library-too-old
      - platform-unsupported
      - tpu-setup
      - rocm-setup
      - nccl-failure
    advice:
      - text: If your program runs and gives the right results, there is nothing to do.
