# The last series of TensorFlow Probability that accepts each TensorFlow, from `required_tensorflow_version` in
# tensorflow_probability/python/__init__.py at its release tags: https://github.com/tensorflow/probability/tags
tables:
  tensorflow-probability-release:
    keys: version
    rows:
      "2.1": { series: "0.9" }
      "2.2": { series: "0.10" }
      "2.3": { series: "0.11" }
      "2.4": { series: "0.12" }
      "2.5": { series: "0.13" }
      "2.6": { series: "0.14" }
      "2.7": { series: "0.15" }
      "2.8": { series: "0.16" }
      "2.9": { series: "0.17" }
      "2.10": { series: "0.18" }
      "2.11": { series: "0.19" }
      "2.12": { series: "0.20" }
      "2.13": { series: "0.21" }
      "2.14": { series: "0.22" }
      "2.15": { series: "0.23" }
      "2.16": { series: "0.24" }
      "2.17": { series: "0.24" }
      "2.18": { series: "0.25" }
