# How people write the versions that belong to the machine. A number outside `numbers` is not read as that version.
packages:
  python:
    spellings: [python3, cpython, py]
    numbers: [2.4-7, 3.0-29]
  nvidia-driver:
    spellings: [driver, drivers, nvidia-drivers, nvidia-smi, nvidia-open, nvidia-dkms, nvidia, 驱动]
    numbers: [300-999, 300-999.0-9999]
  driver-cuda:
    numbers: [7-19, 7-19.0-9]
  nvcc:
    numbers: [7-19, 7-19.0-9]
  cuda:
    spellings: [cuda-toolkit, cudatoolkit, cuda-runtime]
    numbers: [7-19, 7-19.0-9]
  cudnn:
    spellings: [libcudnn]
    numbers: [5-10, 5-10.0-9999]
  rocm:
    numbers: [2-9, 2-9.0-9999]
  glibc:
    spellings: [libc]
    numbers: [2.0-9999]
