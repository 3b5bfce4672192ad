# What the frameworks' releases need of other packages. No advised install breaks one of these. An upper bound is one
# that the release doesn't declare, so it is installed along with it.
#
# JAX: setup.py at each tag of https://github.com/jax-ml/jax, its changelog, and https://github.com/jax-ml/jax/issues/17693
# NumPy 2: https://github.com/numpy/numpy/issues/26191
tables:
  package-needs:
    rows:
      jax-numpy-0.2: { package: jax, releases: "<0.4.1", needs: "numpy<1.24" }
      jax-numpy-0.4.1: { package: jax, releases: ">=0.4.1 <0.4.26", needs: "numpy<2" }
      jax-numpy-0.4.31: { package: jax, releases: ">=0.4.31 <0.7.2", needs: "numpy>=1.24" }
      jax-numpy-0.7.2: { package: jax, releases: ">=0.7.2", needs: "numpy>=2" }
      jax-scipy-0.2: { package: jax, releases: "<0.4.24", needs: "scipy<1.13" }
      jax-scipy-0.4.31: { package: jax, releases: ">=0.4.31 <0.7.2", needs: "scipy>=1.10" }
      jax-scipy-0.7.2: { package: jax, releases: ">=0.7.2", needs: "scipy>=1.13" }
      jax-ml-dtypes-0.4.7: { package: jax, releases: ">=0.4.7 <0.4.12", needs: "ml_dtypes==0.2.0" }
      jax-ml-dtypes-0.4.35: { package: jax, releases: ">=0.4.35", needs: "ml_dtypes>=0.4" }
      torch-numpy-1.5: { package: torch, releases: "<2.3", needs: "numpy<2" }
      tensorflow-numpy-1.15: { package: tensorflow, releases: "<2.18", needs: "numpy<2" }
      tensorflow-protobuf-1.15: { package: tensorflow, releases: "<2.9", needs: "protobuf<3.21" }
