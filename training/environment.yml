name: kokyu-training
channels:
  - conda-forge
dependencies:
  - python=3.12.15
  - pytorch-cpu=2.10.0
  - numpy=2.5.4
  - katago=1.16.4=cpu*
  - gcc=14
