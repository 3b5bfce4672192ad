id: jax/installer-walks-back
cause: no-matching-wheel
title: pip finds no jaxlib for any JAX that it tries
errors:
  - "Cannot install jax[{:word}]=={:version}, jax[{:word}]=={:version}"
  - "Cannot install jax=={:version}, jax=={:version}"
clues:
  - "pip is looking at multiple versions of jax{:[cpu]|[cuda]|[cuda12]|[cuda12-pip]|[cuda11-pip]|[tpu]|} to determine"
  - "pip {:attempts|tries|downloads|keeps trying|keeps downloading|goes through|cycles through} {:text}{:older|old|previous|earlier} {:versions|releases}"
  # Two source archives in a row: JAX had no wheels of its own then, and only a search gets that far back.
  - "{:Downloading|Using cached} jax-0.{:version}.tar.gz{...}{:Downloading|Using cached} jax-0.{:version}.tar.gz"
when:
  uses-jax: true
  any: [{ mentions: ["jax[{:word}]"] }, { os: macos }]
# pip also searches, and succeeds, when another package limits JAX.
unless: { mentions: [Successfully installed] }
yields-to: [platform-unsupported, cpu-only-build, jax/no-jaxlib-wheel, jax/cuda-wheel-not-on-index]
explanation: >-
  When a release's jaxlib has no wheel for your Python and platform, pip tries one older JAX after another. Old CUDA extras
  do the same without JAX's own index, and so does any CUDA extra outside Linux.
workarounds:
  - text: Install a current release, which needs no extra index.
    install: { packages: jax, release: newest }
  - text: "For an old release, add `-f {jax-archive}` to the command, or `-f {jax-cuda-archive}` for CUDA."
  - text: Ask for jaxlib alone, which makes pip say at once whether it has a wheel for you.
    run: pip install --dry-run jaxlib
    unless: { installer: [uv, poetry, pixi] }
sources: [https://github.com/jax-ml/jax/blob/main/docs/installation.md]
examples:
  match:
    - title: The install never ends
      body: |
        $ pip install "jax[cuda]"
        INFO: pip is looking at multiple versions of jax[cuda] to determine which version is compatible with other requirements.
    - { title: Can't install a recent JAX on macOS, body: "With jax[cpu], pip tries dozens of older versions and settles on 0.2.10." }
  near-miss:
    - title: The install is slow
      body: |
        INFO: pip is looking at multiple versions of jax[cpu] to determine which version is compatible with other requirements.
        Successfully installed jax-0.4.30 jaxlib-0.4.30
    - "With django, pip tries dozens of older versions."
