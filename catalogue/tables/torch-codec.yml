# The TorchCodec for each torch. https://github.com/meta-pytorch/torchcodec#installing-torchcodec
tables:
  torch-codec:
    keys: version
    rows:
      "2.5": { range: ">=0.1,<0.2" }
      "2.6": { range: ">=0.2,<0.3" }
      "2.7": { range: ">=0.3,<0.6" }
      "2.8": { range: ">=0.6,<0.8" }
      "2.9": { range: ">=0.8,<0.10" }
      "2.10": { range: ">=0.10,<0.11" }
      ">=2.11 <2.16": { range: ">=0.12" }
