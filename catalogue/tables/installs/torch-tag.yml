# The releases of torch that may have each suffix, for any platform. One outside the range never had it.
# https://pytorch.org/get-started/previous-versions/
tables:
  torch-tag:
    rows:
      cu102: { cuda: "10.2", releases: ">=1.5 <1.13" }
      cu111: { cuda: "11.1", releases: ">=1.8 <1.11" }
      cu113: { cuda: "11.3", releases: ">=1.10 <1.13" }
      cu116: { cuda: "11.6", releases: ">=1.12 <2" }
      cu117: { cuda: "11.7", releases: ">=1.13 <2.1" }
      cu118: { cuda: "11.8", releases: ">=2.0 <2.8" }
      cu121: { cuda: "12.1", releases: ">=2.1 <2.6" }
      cu124: { cuda: "12.4", releases: ">=2.4 <2.7" }
      cu126: { cuda: "12.6", releases: ">=2.6 <2.15" }
      cu128: { cuda: "12.8", releases: ">=2.7 <2.12" }
      cu129: { cuda: "12.9", releases: ">=2.8" }
      cu130: { cuda: "13.0", releases: ">=2.9" }
      cu132: { cuda: "13.2", releases: ">=2.12" }
