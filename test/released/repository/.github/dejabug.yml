# .github/dejabug.yml
mode: auto
packs: { tensorflow: false }
entries: { jax/out-of-memory: false }
labels:
  needs-info: awaiting reply
  cause: "triage/{cause}"
  possible-regression: false
label-advice:
  old driver: driver-too-old
footer: Still stuck? Ask in [the forum](https://example.com/forum).
pins:
  jax: "0.4.26"
  jaxlib: "0.4.26"
  numpy: "<2"
install: pip install -r requirements.txt
