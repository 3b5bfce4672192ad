id: cuda/image-needs-newer-driver
cause: driver-too-old
title:
  - the container image needs a driver for CUDA {needed}
  - the container image needs a newer NVIDIA driver
errors:
  - "unsatisfied condition: cuda>={needed:version}"
  - "unsatisfied condition: cuda >= {needed:version}"
unless: { other-software: true }
explains: [cuda/container-without-gpu]
let:
  needed-cuda: ["CUDA {needed}", the image's CUDA]
explanation:
  - The container uses the host's driver, and this image asks for CUDA {needed}, which came with driver {cuda-toolkit[needed].driver}.
  - The container uses the host's driver, and this image asks for a newer CUDA than that driver supports.
workarounds:
  - text: Update the host's NVIDIA driver to one that supports {needed-cuda}, and restart.
    root: in-place
    tried: { signal: updated-the-driver }
  - text: Or use a tag of the image for a CUDA no newer than the "CUDA Version" that this shows on the host.
    run: nvidia-smi
sources:
  - https://docs.nvidia.com/datacenter/cloud-native/container-toolkit/user-guide.html
examples:
  match:
    - body: "nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4, please update your driver to a newer version, or use an earlier cuda container"
      says: [driver 550]
  near-miss:
    - "NVIDIA_REQUIRE_CUDA=cuda>=12.4 brand=tesla,driver>=470,driver<471"
    - |
      The Jellyfin container stops with:
      nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4, please update your driver to a newer version, or use an earlier cuda container
