values:
  restart-after-numpy: In a notebook, restart the session afterwards.

flags:
  # A binary mismatch or too old a release is an install problem anywhere, so it counts unless the post is plainly about other
  # software. A removed name is not: on a general library's tracker it is a bug report, and needs `uses-models`.
  ml-or-plain-python:
    - { when: { uses-models: true } }
    - { unless: { other-software: true } }

  # The loader's errors come from any program, so for them the post must also show that Python met them.
  ml-import:
    - { when: { ml-stack: true }, unless: { everyday-name: true, python-or-models: false } }
    - { when: { uses-models: true, mentions: [ImportError, OSError, site-packages] } }
    - { when: { mentions: ["site-packages/{:numpy|scipy|sklearn|numba|llvmlite}"] } }
