# Save as .github/dejabug.yml.
# dejabug's settings. All are optional: to use one, remove the # before it.
# Check a change with: dejabug catalogue check --config .github/dejabug.yml

# auto answers new issues. on-request waits for /diagnose or a label. dry-run only logs.
mode: auto

# How sure it must be to answer unasked, from 0 to 1. Raise it for fewer comments.
#confidence: 0.7

# Link earlier reports of the same error: auto, on-request or off.
#related: on-request

# Also answer in these discussion categories.
#discussions: [Q&A]

# Ask for your project's version when a report lacks it, and for a supported one.
#project:
#  package: widget
#  ask: widget --version
#  supported: '>=2.4'

# Turn off a whole pack, or one entry. `dejabug catalogue list` shows the ids.
#packs: { tensorflow: false }
#entries: { jax/out-of-memory: false }

# Give a label another name, or do without it.
#labels:
#  needs-info: awaiting reply
#  possible-regression: false

# Post an entry, or the advice for a cause, when someone applies a label of yours.
#label-advice:
#  old driver: driver-too-old

# Add your own words to the end of each diagnosis.
#footer: Still stuck? Ask in [the forum](https://example.com/forum).

# Also answer the issues that maintainers open.
#answer-maintainers: true

# Keep advice within the versions that your project supports, and use your own install command.
#pins: { numpy: '<2' }
#install: pip install -r requirements.txt
