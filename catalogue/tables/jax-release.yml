# Releases of jax from 0.2.0 on. `npm run upstream:tables` reads each from its tag: https://github.com/jax-ml/jax/tags
# A row without `min-jaxlib` has not been read yet, and has only what the wheels' users report.
#
# python-max  no jaxlib wheel of that time is for a later Python (jaxlib's classifiers, and the changelog)
# min-jaxlib  the oldest jaxlib that this jax accepts; from 0.3.0 the newest is its own version
# jaxlib      the published jaxlib that goes with it
# yanked      the release was withdrawn: never advise it as a pin
tables:
  jax-release:
    keys: version
    releases-of: [jax, jaxlib]
    rows:
      "0.2.0": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.55", jaxlib: "0.1.55" }
      "0.2.1": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.55", jaxlib: "0.1.55" }
      "0.2.2": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.55", jaxlib: "0.1.55" }
      "0.2.3": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.55", jaxlib: "0.1.55" }
      "0.2.4": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.55", jaxlib: "0.1.55" }
      "0.2.5": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.55", jaxlib: "0.1.55" }
      "0.2.6": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.55", jaxlib: "0.1.55" }
      "0.2.7": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.55", jaxlib: "0.1.55" }
      "0.2.8": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.55", jaxlib: "0.1.55" }
      "0.2.9": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.59", jaxlib: "0.1.59" }
      "0.2.10": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.60", jaxlib: "0.1.60" }
      "0.2.11": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.62", jaxlib: "0.1.64" }
      "0.2.12": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.64", jaxlib: "0.1.64" }
      "0.2.13": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.65", jaxlib: "0.1.65" }
      "0.2.14": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.65", jaxlib: "0.1.67" }
      "0.2.15": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.65", jaxlib: "0.1.67" }
      "0.2.16": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.65", jaxlib: "0.1.68" }
      "0.2.17": { python-min: "3.6", python-max: "3.10", min-jaxlib: "0.1.65", jaxlib: "0.1.68" }
      "0.2.18": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.69", jaxlib: "0.1.69" }
      "0.2.19": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.69", jaxlib: "0.1.70" }
      "0.2.20": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.69", jaxlib: "0.1.71" }
      "0.2.21": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.69", jaxlib: "0.1.71" }
      "0.2.22": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.69", jaxlib: "0.1.72" }
      "0.2.23": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.69", jaxlib: "0.1.73" }
      "0.2.24": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.69", jaxlib: "0.1.73" }
      "0.2.25": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.69", jaxlib: "0.1.73" }
      "0.2.26": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.74", jaxlib: "0.1.75" }
      "0.2.27": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.74", jaxlib: "0.1.75" }
      "0.2.28": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.74", jaxlib: "0.1.76" }
      "0.3.0": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.74", jaxlib: "0.3.0" }
      "0.3.1": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.1.74", jaxlib: "0.3.0" }
      "0.3.2": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.0", jaxlib: "0.3.2" }
      "0.3.3": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.0", jaxlib: "0.3.2" }
      "0.3.4": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.0", jaxlib: "0.3.2" }
      "0.3.5": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.0", jaxlib: "0.3.5" }
      "0.3.6": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.0", jaxlib: "0.3.5" }
      "0.3.7": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.2", jaxlib: "0.3.7" }
      "0.3.8": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.7", jaxlib: "0.3.7" }
      "0.3.9": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.7", jaxlib: "0.3.7" }
      "0.3.10": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.7", jaxlib: "0.3.10" }
      "0.3.11": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.7", jaxlib: "0.3.10" }
      "0.3.12": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.7", jaxlib: "0.3.10" }
      "0.3.13": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.7", jaxlib: "0.3.10" }
      "0.3.14": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.7", jaxlib: "0.3.14" }
      "0.3.15": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.14", jaxlib: "0.3.15" }
      "0.3.16": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.14", jaxlib: "0.3.15" }
      "0.3.17": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.14", jaxlib: "0.3.15" }
      "0.3.18": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.15", jaxlib: "0.3.15" }
      "0.3.19": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.15", jaxlib: "0.3.15" }
      "0.3.20": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.15", jaxlib: "0.3.20" }
      "0.3.21": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.15", jaxlib: "0.3.20" }
      "0.3.22": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.15", jaxlib: "0.3.22" }
      "0.3.23": { python-min: "3.7", python-max: "3.10", min-jaxlib: "0.3.15", jaxlib: "0.3.22" }
      "0.3.24": { python-min: "3.7", python-max: "3.11", min-jaxlib: "0.3.22", jaxlib: "0.3.24" }
      "0.3.25": { python-min: "3.7", python-max: "3.11", min-jaxlib: "0.3.22", jaxlib: "0.3.25" }
      "0.4.0": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.3.22", jaxlib: "0.4.0", yanked: "yes" }
      "0.4.1": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.3.22", jaxlib: "0.4.1" }
      "0.4.2": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.1", jaxlib: "0.4.2" }
      "0.4.3": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.2", jaxlib: "0.4.3" }
      "0.4.4": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.2", jaxlib: "0.4.4" }
      "0.4.5": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.4", jaxlib: "0.4.4" }
      "0.4.6": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.4", jaxlib: "0.4.6" }
      "0.4.7": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.6", jaxlib: "0.4.7" }
      "0.4.8": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.7", jaxlib: "0.4.7" }
      "0.4.9": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.7", jaxlib: "0.4.9" }
      "0.4.10": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.7", jaxlib: "0.4.10" }
      "0.4.11": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.7", jaxlib: "0.4.11" }
      "0.4.12": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.11", jaxlib: "0.4.12" }
      "0.4.13": { python-min: "3.8", python-max: "3.11", min-jaxlib: "0.4.11", jaxlib: "0.4.13" }
      "0.4.14": { python-min: "3.9", python-max: "3.11", min-jaxlib: "0.4.11", jaxlib: "0.4.14" }
      "0.4.15": { python-min: "3.9", python-max: "3.11", min-jaxlib: "0.4.14", jaxlib: "0.4.15" }
      "0.4.16": { python-min: "3.9", python-max: "3.11", min-jaxlib: "0.4.14", jaxlib: "0.4.16" }
      "0.4.17": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.14", jaxlib: "0.4.17" }
      "0.4.18": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.14", jaxlib: "0.4.18" }
      "0.4.19": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.14", jaxlib: "0.4.19" }
      "0.4.20": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.14", jaxlib: "0.4.20" }
      "0.4.21": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.19", jaxlib: "0.4.21" }
      "0.4.22": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.19", jaxlib: "0.4.22" }
      "0.4.23": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.19", jaxlib: "0.4.23" }
      "0.4.24": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.19", jaxlib: "0.4.24" }
      "0.4.25": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.20", jaxlib: "0.4.25" }
      "0.4.26": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.20", jaxlib: "0.4.26" }
      "0.4.27": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.23", jaxlib: "0.4.27" }
      "0.4.28": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.27", jaxlib: "0.4.28" }
      "0.4.29": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.27", jaxlib: "0.4.29" }
      "0.4.30": { python-min: "3.9", python-max: "3.12", min-jaxlib: "0.4.27", jaxlib: "0.4.30" }
      "0.4.31": { python-min: "3.10", python-max: "3.12", min-jaxlib: "0.4.30", jaxlib: "0.4.31" }
      "0.4.32": { python-min: "3.10", python-max: "3.12", min-jaxlib: "0.4.32", jaxlib: "0.4.32", yanked: "yes" }
      "0.4.33": { python-min: "3.10", python-max: "3.12", min-jaxlib: "0.4.33", jaxlib: "0.4.33" }
      "0.4.34": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.4.34", jaxlib: "0.4.34" }
      "0.4.35": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.4.34", jaxlib: "0.4.35" }
      "0.4.36": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.4.36", jaxlib: "0.4.36" }
      "0.4.37": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.4.36", jaxlib: "0.4.36" }
      "0.4.38": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.4.38", jaxlib: "0.4.38" }
      "0.5.0": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.5.0", jaxlib: "0.5.0" }
      "0.5.1": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.5.1", jaxlib: "0.5.1" }
      "0.5.2": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.5.1", jaxlib: "0.5.1" }
      "0.5.3": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.5.3", jaxlib: "0.5.3" }
      "0.6.0": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.6.0", jaxlib: "0.6.0" }
      "0.6.1": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.6.1", jaxlib: "0.6.1" }
      "0.6.2": { python-min: "3.10", python-max: "3.13", min-jaxlib: "0.6.2", jaxlib: "0.6.2" }
      "0.7.0": { python-min: "3.11", python-max: "3.13", min-jaxlib: "0.7.0", jaxlib: "0.7.0" }
      "0.7.1": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.7.1", jaxlib: "0.7.1" }
      "0.7.2": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.7.2", jaxlib: "0.7.2" }
      "0.8.0": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.8.0", jaxlib: "0.8.0" }
      "0.8.1": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.8.1", jaxlib: "0.8.1" }
      "0.8.2": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.8.2", jaxlib: "0.8.2" }
      "0.8.3": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.8.2", jaxlib: "0.8.3" }
      "0.9.0": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.9.0", jaxlib: "0.9.0" }
      "0.9.0.1": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.9.0.1", jaxlib: "0.9.0.1" }
      "0.9.1": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.9.1", jaxlib: "0.9.1" }
      "0.9.2": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.9.2", jaxlib: "0.9.2" }
      "0.10.0": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.10.0", jaxlib: "0.10.0" }
      "0.10.1": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.10.1", jaxlib: "0.10.1" }
      "0.10.2": { python-min: "3.11", python-max: "3.14", min-jaxlib: "0.10.1", jaxlib: "0.10.2" }
      "0.11.0": { python-min: "3.12", python-max: "3.14", min-jaxlib: "0.11.0", jaxlib: "0.11.0" }
      "0.11.1": { python-min: "3.12", jaxlib: "0.11.1" }
      "0.11.2": { python-min: "3.12", jaxlib: "0.11.2" }
      "0.12.0": { python-min: "3.12", jaxlib: "0.12.0" }
      "0.12.0.1": { python-min: "3.12", python-max: "3.15", jaxlib: "0.12.0.1" }
