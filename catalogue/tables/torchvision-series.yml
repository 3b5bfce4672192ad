# The torch that goes with a series of torchvision, as `torch-release` pairs them. Earlier series take the first torch
# whose wheels the tables have.
tables:
  torchvision-series:
    keys: version
    rows:
      "<0.13": { torch: "1.11" }
      "0.13": { torch: "1.12" }
      "0.14": { torch: "1.13" }
      "0.15": { torch: "2.0" }
      "0.16": { torch: "2.1" }
      "0.17": { torch: "2.2" }
      "0.18": { torch: "2.3" }
      "0.19": { torch: "2.4" }
      "0.20": { torch: "2.5" }
