id: cuda/nccl-shared-memory
cause: nccl-failure
title:
  - "{library} may have too little shared memory"
  - NCCL has too little shared memory
errors:
  - "Error while {:creating|attaching to} shared memory segment {:/dev/shm/|}nccl"
  - failed to extend /dev/shm/nccl
  - "Error while creating shared memory segment"
  - "posix_fallocate failed"
  - failed to create shared memory file /dev/shm/nccl
clues:
  # JAX's ROCm plugin warns of this at start-up. RCCL is AMD's port of NCCL, and reads the same variables.
  - "{library:RCCL} may exhaust shared memory"
when: { mentions: [NCCL, RCCL, "nccl{:word}", "shm/nccl-{:word}"] }
explanation:
  - "{library} passes data between processes through `/dev/shm`, which is small here. Docker gives a container only 64 MB of it by default."
  - NCCL passes data between processes through `/dev/shm`, and couldn't get the space. Docker gives a container only 64 MB of it by default.
workarounds:
  - when: { shared-memory-set: true }
    text: Raise the container's `--shm-size` (`shm_size` in Compose). With `--ipc=host`, the host's `/dev/shm` is the limit.
  - unless: { shared-memory-set: true }
    text: In Docker, start the container with `--shm-size=1g --ulimit memlock=-1`, or more (`shm_size` in Compose). In Kubernetes, mount an `emptyDir` of medium `Memory` at `/dev/shm`.
  - text: Elsewhere, see whether it is full.
    run: df -h /dev/shm
    unless: { os: windows }
  - text: If you can't enlarge it, do without it, which is slower.
    run: export NCCL_SHM_DISABLE=1
sources:
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples:
  match:
    - "ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.\nLast error:\nError while creating shared memory segment /dev/shm/nccl-Ab12Cd (size 9637888)"
    - body: "I start it with --shm-size=4g.\nNCCL WARN Error while creating shared memory segment /dev/shm/nccl-x1"
      says: ["Raise"]
      never: ["--shm-size=1g"]
    - "NCCL WARN Error: failed to create shared memory file /dev/shm/nccl-Ab12Cd, error No space left on device (28)"
    - title: RCCL may exhaust shared memory
      body: Detected multiple GPUs but /dev/shm size is only 64.0 MB. RCCL may exhaust shared memory during multi-GPU operations, causing runtime failures.
      says: [RCCL passes, "--shm-size"]
  near-miss:
    - "FATAL: could not create shared memory segment: No space left on device"
    - "The database stops: posix_fallocate failed: No space left on device"
