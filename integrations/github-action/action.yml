name: gate
description: Blocks the design, accessibility and bundle faults that a change brings into a React codebase.

inputs:
  base:
    description: The ref to compare with. By default, the base of the pull request, merge queue entry or push.
    default: ""
  all:
    description: With "true", audit everything, and every finding counts.
    default: "false"
  only:
    description: Some of design,a11y,custom,bundle,api.
    default: ""
  strict:
    description: With "true", warnings, unchecked files and a loosened gate block too.
    default: "false"
  sarif-file:
    description: Also write a SARIF report to this path.
    default: ""
  html-file:
    description: Also write the HTML report to this path.
    default: ""
  comment:
    description: With "true", keep the report as one comment on the pull request. It needs write access to pull requests.
    default: "false"
  github-token:
    description: Writes the comment.
    default: ${{ github.token }}
  working-directory:
    description: Where the repository is checked out.
    default: "."
  anthropic-api-key:
    description: Lets Claude write the fixes. With no key, as on a fork, the rules alone decide.
    default: ""

outputs:
  verdict:
    description: pass, block, or error when gate could not run.
    value: ${{ steps.run.outputs.verdict }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false

    - name: Install gate
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/gate"
        "$RUNNER_TEMP/gate/bin/pip" install --quiet "$GITHUB_ACTION_PATH/../.."

    - id: run
      name: Run gate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the script as variables, so that none can be read as code.
      env:
        BASE: ${{ inputs.base }}
        ALL: ${{ inputs.all }}
        ONLY: ${{ inputs.only }}
        STRICT: ${{ inputs.strict }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        HTML_FILE: ${{ inputs.html-file }}
        COMMENT: ${{ inputs.comment }}
        ANTHROPIC_API_KEY: ${{ inputs.anthropic-api-key || env.ANTHROPIC_API_KEY }}
      run: |
        options=(--format github)
        if [ -n "$BASE" ]; then options+=("--base=$BASE"); fi
        if [ "$ALL" = true ]; then options+=(--all); fi
        if [ -n "$ONLY" ]; then options+=("--only=$ONLY"); fi
        if [ "$STRICT" = true ]; then options+=(--strict); fi
        if [ -n "$SARIF_FILE" ]; then options+=("--output=sarif=$SARIF_FILE"); fi
        if [ -n "$HTML_FILE" ]; then options+=("--output=html=$HTML_FILE"); fi
        rm -f "$RUNNER_TEMP/gate-comment.md"
        if [ "$COMMENT" = true ]; then options+=("--output=markdown=$RUNNER_TEMP/gate-comment.md"); fi
        code=0
        "$RUNNER_TEMP/gate/bin/gate" run "${options[@]}" || code=$?
        case $code in 0) verdict=pass ;; 1) verdict=block ;; *) verdict=error ;; esac
        echo "verdict=$verdict" >> "$GITHUB_OUTPUT"
        exit $code

    # A step of its own, so that the builds of the audit are not given the token.
    - id: comment
      name: Comment on the pull request
      if: ${{ !cancelled() && inputs.comment == 'true' && steps.run.outputs.verdict != '' }}
      shell: bash
      env:
        TOKEN: ${{ inputs.github-token }}
        ONLY: ${{ inputs.only }}
        WORKING_DIRECTORY: ${{ inputs.working-directory }}
      run: |
        "$RUNNER_TEMP/gate/bin/python" -I "$GITHUB_ACTION_PATH/comment.py" "$RUNNER_TEMP/gate-comment.md"
