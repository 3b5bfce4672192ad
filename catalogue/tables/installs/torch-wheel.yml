# The wheels of torch that exist, in order of preference. docs/advice.md explains the columns.
#
# https://pytorch.org/get-started/previous-versions/
# Platforms: tools/scripts/generate_binary_build_matrix.py, on each release branch of https://github.com/pytorch/test-infra
# GPUs: PYTORCH_RELEASES_CODE_CC in https://github.com/pytorch/pytorch/blob/main/torch/cuda/__init__.py, and
# https://github.com/pytorch/pytorch/issues/157517
# https://github.com/pytorch/pytorch/issues/172352
# https://github.com/pytorch/pytorch/issues/190385
# Compute capabilities 10.3, 11.0 and 12.1 are listed only for CUDA 13, whose run-time compiler knows them all.
# torchaudio has no build for CUDA 13.2 or later: https://github.com/pytorch/pytorch/issues/193651
tables:
  torch-wheel:
    rows:
      cu128-2.7: { releases: "2.7", device: cuda, cuda: "12.8", index: cu128, linux-x86_64: ">=7.5 <10.1 || 12.0", windows-x86_64: ">=7.5 <10.1 || 12.0", linux-arm64: "9.0 || 10.0 || 12.0" }
      cu128-2.8: { releases: "2.8", device: cuda, cuda: "12.8", index: cu128, linux-x86_64: ">=7 <10.1 || 12.0", windows-x86_64: ">=7 <10.1 || 12.0" }
      cu128-2.9: { releases: ">=2.9 <2.11", device: cuda, cuda: "12.8", index: cu128, linux-x86_64: ">=7 <10.1 || 12.0", windows-x86_64: ">=7 <10.1 || 12.0", linux-arm64: "9.0 || 10.0 || 12.0" }
      cu128-2.11: { releases: "2.11", device: cuda, cuda: "12.8", index: cu128, linux-x86_64: ">=7.5 <10.1 || 12.0", windows-x86_64: ">=7.5 <10.1 || 12.0", linux-arm64: "9.0 || 10.0 || 12.0" }
      cu126-2.6: { releases: "2.6", device: cuda, cuda: "12.6", index: cu126, linux-x86_64: ">=5 <10", windows-x86_64: ">=5 <10", linux-arm64: "9.0" }
      cu126-2.7: { releases: ">=2.7 <2.9", device: cuda, cuda: "12.6", index: cu126, linux-x86_64: ">=5 <10", windows-x86_64: ">=5 <10" }
      cu126-2.9: { releases: ">=2.9 <2.15", device: cuda, cuda: "12.6", index: cu126, linux-x86_64: ">=5 <10", windows-x86_64: ">=5 <10", linux-arm64: ">=8 <10" }
      cu130-2.9: { releases: ">=2.9 <2.15", device: cuda, cuda: "13.0", index: cu130, linux-x86_64: ">=7.5 <13", windows-x86_64: ">=7.5 <13", linux-arm64: ">=8 <13" }
      cu132-2.12: { releases: ">=2.12 <2.15.1", device: cuda, cuda: "13.2", index: cu132, from-pypi: "torchaudio>=2.11.1", linux-x86_64: ">=7.5 <13", windows-x86_64: ">=7.5 <13", linux-arm64: ">=8 <13" }
      cu134-2.15: { releases: "2.15.0", device: cuda, cuda: "13.4", index: cu134, from-pypi: "torchaudio>=2.11.1", linux-x86_64: ">=7.5 <13", linux-arm64: ">=8 <13" }
      cu129-2.8: { releases: "2.8", device: cuda, cuda: "12.9", index: cu129, linux-x86_64: ">=7 <10.1 || 12.0", windows-x86_64: ">=7 <10.1 || 12.0", linux-arm64: "9.0 || 10.0 || 12.0" }
      cu124-2.4: { releases: ">=2.4 <2.7", device: cuda, cuda: "12.4", index: cu124, linux-x86_64: ">=5 <10", windows-x86_64: ">=5 <10" }
      cu121-2.1: { releases: ">=2.1 <2.6", device: cuda, cuda: "12.1", index: cu121, linux-x86_64: ">=5 <10", windows-x86_64: ">=5 <10" }
      cu118-2.0: { releases: ">=2.0 <2.8", device: cuda, cuda: "11.8", index: cu118, linux-x86_64: ">=3.7 <10", windows-x86_64: ">=3.7 <10" }
      cu117-1.13: { releases: ">=1.13 <2.1", device: cuda, cuda: "11.7", index: cu117, linux-x86_64: ">=3.7 <9", windows-x86_64: ">=3.7 <9" }
      cu116-1.12: { releases: ">=1.12 <2.0", device: cuda, cuda: "11.6", index: cu116, linux-x86_64: ">=3.7 <9", windows-x86_64: ">=3.7 <9" }
      cu113-1.11: { releases: ">=1.11 <1.13", device: cuda, cuda: "11.3", index: cu113, linux-x86_64: ">=3.7 <9", windows-x86_64: ">=3.7 <9" }
      cu102-1.11: { releases: ">=1.11 <1.13", device: cuda, cuda: "10.2", index: cu102, linux-x86_64: ">=3.7 <8" }
      rocm7.2-2.11: { releases: ">=2.11 <2.15", device: rocm, index: rocm7.2, linux-x86_64: any }
      rocm7.1-2.10: { releases: "2.10", device: rocm, index: rocm7.1, linux-x86_64: any }
      rocm6.4-2.8: { releases: ">=2.8 <2.10", device: rocm, index: rocm6.4, linux-x86_64: any }
      xpu-2.7: { releases: ">=2.7 <2.15", device: xpu, index: xpu, linux-x86_64: any, windows-x86_64: any }
      cpu-1.11: { releases: ">=1.11 <2.15.1", device: cpu, index: cpu, linux-x86_64: any }
      pypi-1.5: { releases: ">=1.5 <1.11", linux-x86_64: any, macos-x86_64: any }
      pypi-1.11: { releases: ">=1.11 <2.3", linux-x86_64: any, linux-arm64: any, windows-x86_64: any, macos-x86_64: any, macos-arm64: any }
      pypi-2.3: { releases: ">=2.3", linux-x86_64: any, linux-arm64: any, windows-x86_64: any, macos-arm64: any }
