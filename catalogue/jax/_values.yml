values:
  jax-gpu-release: ["{jaxlib}", "{jax}"]

  jax-show-cuda-error:
    - unless: { os: windows }
      text: JAX_PLATFORMS=cuda TF_CPP_MIN_LOG_LEVEL=0 python -c "import jax; print(jax.devices())"

  # The CUDA major version of the JAX build that is installed. Unknown for a CPU build.
  jax-built-for:
    - when: { any: [{ jax-cuda13-plugin: known }, { mentions: [xla_cuda13] }] }
      text: "13"
    - when: { any: [{ jax-cuda12-plugin: known }, { mentions: [xla_cuda12] }] }
      text: "12"
    - "{jaxlib.cuda:1}"

  # The same, or else that of the build that the reporter asked for.
  jax-cuda-major:
    - "{jax-built-for}"
    - { when: { jax.extra: [cuda13, cuda13-local] }, text: "13" }
    - { when: { jax.extra: [cuda12, cuda12-pip, cuda12-local] }, text: "12" }
    - { when: { jax.extra: [cuda11, cuda11-pip, cuda11-local] }, text: "11" }

  jax-min-cuda:
    - { when: { jax-cuda-major: "13" }, text: "{jax-cuda13[jax-gpu-release].min-cuda}" }
    - { when: { jax-cuda-major: "12" }, text: "{jax-cuda12[jax-gpu-release].min-cuda}" }
    - { when: { jax-cuda-major: "11" }, text: "{jax-cuda11[jax-gpu-release].min-cuda}" }

  jax-min-cudnn:
    - { when: { jax-cuda-major: "13" }, text: "{jax-cuda13[jax-gpu-release].min-cudnn}" }
    - { when: { jax-cuda-major: "11" }, text: "{jax-cuda11[jax-gpu-release].min-cudnn}" }
    - { when: { any: [{ jax-cuda-major: "12" }, { jax-gpu-release: ">=0.4.26" }] }, text: "{jax-cuda12[jax-gpu-release].min-cudnn}" }
    - "{jax-cuda11[jax-gpu-release].min-cudnn}"

  jax-next-cudnn: ["{jax-cuda12[jax-gpu-release].next-cudnn}", "{jax-cuda11[jax-gpu-release].next-cudnn}"]

flags:
  jax-needs-cuda:
    when: { any: [{ gpu-vendor: nvidia }, { mentions: [{ signal: asks-for-cuda-jax }] }] }
    unless: { os: [windows, macos] }

  jetson-board:
    when: { any: [{ mentions: [Jetson, JetPack, Tegra, "name: {:Xavier|Orin}"] }, { compute-capability: "5.3 || 6.2 || 7.2 || 8.7" }] }
