name: kokyu-lint
channels:
  - conda-forge
dependencies:
  - python=3.12.15
  - numpy=2.5.4
  - ruff=0.16.9
  - mypy=1.20.0
