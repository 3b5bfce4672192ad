values:
  # A binary mismatch or too old a release is an install problem anywhere, so it counts unless the post is plainly about other
  # software. A removed name is not: on a general library's tracker it is a bug report, and needs `about-models`.
  about-numpy:
    - { when: { about-models: known }, text: "yes" }
    - { unless: { outside-the-stack: known }, text: "yes" }

  # The loader's errors come from any program, so for them the post must also show that Python met them.
  model-import:
    - { when: { ml-stack: true }, unless: { everyday-name: true, python-or-models: false }, text: "yes" }
    - { when: { about-models: known, mentions: [ImportError, OSError, site-packages] }, text: "yes" }
    - { when: { mentions: ["site-packages/{:numpy|scipy|sklearn|numba|llvmlite}"] }, text: "yes" }

  restart-after-numpy: In a notebook, restart the session afterwards.
