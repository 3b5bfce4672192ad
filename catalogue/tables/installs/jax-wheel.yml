# The wheels of jaxlib and its plugins that exist, in order of preference. docs/advice.md explains the columns.
#
# Extras: setup.py at each tag of https://github.com/jax-ml/jax
# Platforms and GPUs: https://github.com/jax-ml/jax/blob/main/CHANGELOG.md and docs/installation.md
# The CUDA wheels of three releases are left out: 0.4.29 is between two ways of packaging them, 0.4.35 fails to import,
# and 0.6.1 holds cuBLAS back.
tables:
  jax-wheel:
    rows:
      cuda12-0.6: { releases: ">=0.6 !=0.6.1", device: cuda, cuda: "12", extra: cuda12, linux-x86_64: ">=5.2", linux-arm64: ">=5.2 <11 || >=12" }
      cuda13-0.7.2: { releases: ">=0.7.2", device: cuda, cuda: "13", extra: cuda13, linux-x86_64: ">=7.5", linux-arm64: ">=7.5" }
      cuda12-0.4.30: { releases: ">=0.4.30 <0.6 !=0.4.35", device: cuda, cuda: "12", extra: cuda12, linux-x86_64: ">=5.2 <10", linux-arm64: ">=5.2 <10" }
      cuda12-0.4.26: { releases: ">=0.4.26 <0.4.29", device: cuda, cuda: "12", extra: cuda12, with: "nvidia-cudnn-cu12<9", linux-x86_64: ">=5.2 <10" }
      cuda12-0.4.20: { releases: ">=0.4.20 <0.4.26", device: cuda, cuda: "12", extra: cuda12_pip, with: "nvidia-cudnn-cu12<9", links: &cuda "https://storage.googleapis.com/jax-releases/jax_cuda_releases.html", linux-x86_64: ">=5.2 <10" }
      cuda11-0.4.20: { releases: ">=0.4.20 <0.4.26", device: cuda, cuda: "11", extra: cuda11_pip, with: "nvidia-cudnn-cu11<9", links: *cuda, linux-x86_64: ">=5.2 <10" }
      cuda12-0.4.7: { releases: ">=0.4.7 <0.4.20", device: cuda, cuda: "12", extra: cuda12_pip, with: "nvidia-cudnn-cu12<9", links: *cuda, legacy: "yes", linux-x86_64: ">=5.2 <10" }
      cuda11-0.4.7: { releases: ">=0.4.7 <0.4.20", device: cuda, cuda: "11", extra: cuda11_pip, with: "nvidia-cudnn-cu11<9", links: *cuda, legacy: "yes", linux-x86_64: ">=5.2 <10" }
      cuda11-0.2.23: { releases: ">=0.2.23 <0.4.7", device: cuda, cuda: "11", extra: cuda, links: *cuda, legacy: "yes", linux-x86_64: ">=5.2 <9" }
      rocm7-0.9.2: { releases: ">=0.9.2", device: rocm, extra: rocm7-local, linux-x86_64: any }
      tpu-0.5.1: { releases: ">=0.5.1", device: tpu, extra: tpu, linux-x86_64: any }
      tpu-0.4.16: { releases: ">=0.4.16 <0.5.1", device: tpu, extra: tpu, links: "https://storage.googleapis.com/jax-releases/libtpu_releases.html", linux-x86_64: any }
      pypi-0.5: { releases: ">=0.5", linux-x86_64: any, linux-arm64: any, windows-x86_64: any, macos-arm64: any }
      pypi-0.4.26: { releases: ">=0.4.26 <0.5", linux-x86_64: any, linux-arm64: any, windows-x86_64: any, macos-x86_64: any, macos-arm64: any }
      archive-0.4.18: { releases: ">=0.4.18 <0.4.26", links: &archive "https://storage.googleapis.com/jax-releases/jax_releases.html", linux-x86_64: any, linux-arm64: any, windows-x86_64: any, macos-x86_64: any, macos-arm64: any }
      archive-0.4.13: { releases: ">=0.4.13 <0.4.18", links: *archive, linux-x86_64: any, windows-x86_64: any, macos-x86_64: any, macos-arm64: any }
      archive-0.3: { releases: ">=0.3 <0.4.13", links: *archive, linux-x86_64: any, macos-x86_64: any, macos-arm64: any }
      archive-0.2: { releases: ">=0.2 <0.3", links: *archive, linux-x86_64: any, macos-x86_64: any }
