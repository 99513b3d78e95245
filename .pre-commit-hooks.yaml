- id: gate
  name: gate
  description: Blocks the design, accessibility and bundle faults that a change brings into a React codebase.
  entry: gate run
  language: python
  stages: [pre-commit, manual]
  minimum_pre_commit_version: "3.2.0"
  # Every name is passed, because the names are all that tells `--all-files` from a plain run.
  require_serial: true
  # Deleting a file can break another.
  always_run: true
  # Warnings, waivers and unchecked files are shown on a pass too.
  verbose: true
