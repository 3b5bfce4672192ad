name: dejabug
description: Recognises known problems in new issues, and answers with the likely cause and a workaround
branding:
  icon: search
  color: purple

inputs:
  check:
    description: A folder of entries to check, with the settings file beside it, in place of handling the event. Check out the repository first.
    required: false
    default: ''

outputs:
  entries:
    description: The ids of the entries in the issue's diagnosis, as a JSON array
    value: ${{ steps.handle.outputs.entries }}
  causes:
    description: Their causes, as a JSON array
    value: ${{ steps.handle.outputs.causes }}

runs:
  using: composite
  steps:
    # Hosted runners have a recent Node.js. Using it leaves PATH as the workflow's later steps expect it.
    - name: Look for Node.js
      id: node
      shell: bash
      run: |
        if ! node -e 'const [major, minor] = process.versions.node.split("."); process.exit(+(major * 1000 + +minor < 20019))' 2>/dev/null ||
          ! command -v npm >/dev/null; then
          echo "missing=true" >> "$GITHUB_OUTPUT"
          echo "path=$PATH" >> "$GITHUB_OUTPUT"
        fi

    - if: steps.node.outputs.missing
      uses: actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0
      with:
        node-version: 24
        package-manager-cache: false

    # hashFiles sees only the workspace, and a tag or branch can move, so the key is a hash of the action's own files.
    - name: Identify the build
      id: build
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        digest=$(find package.json package-lock.json tsconfig.json src catalogue -type f -print0 |
          LC_ALL=C sort -z | xargs -0 cat | git hash-object --stdin)
        echo "digest=$digest" >> "$GITHUB_OUTPUT"
        echo "path=$(node -p 'process.cwd()')" >> "$GITHUB_OUTPUT"

    - id: cache
      uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        key: dejabug-${{ runner.os }}-${{ runner.arch }}-${{ steps.build.outputs.digest }}
        path: |
          ${{ steps.build.outputs.path }}/dist
          ${{ steps.build.outputs.path }}/node_modules

    - name: Install
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        npm run build
        npm prune --omit=dev --ignore-scripts --no-audit --no-fund

    - name: Handle the event
      id: handle
      if: inputs.check == ''
      shell: bash
      env:
        GITHUB_TOKEN: ${{ github.token }}
      run: node "$GITHUB_ACTION_PATH/dist/cli/main.js" action

    - name: Check the entries and settings
      if: inputs.check != ''
      shell: bash
      env:
        FOLDER: ${{ inputs.check }}
      run: |
        config=$(find "$(dirname "$FOLDER")" -maxdepth 1 \( -iname dejabug.yml -o -iname dejabug.yaml \))
        if [[ $config == *$'\n'* ]]; then
          echo "There is more than one settings file, and the bot reads only one: ${config//$'\n'/, }" >&2
          exit 1
        fi
        arguments=("$FOLDER")
        # A repository may have settings and no entries.
        if [[ -n $config && ! -e $FOLDER && $(basename "$FOLDER") == dejabug ]]; then arguments=(); fi
        if [[ -n $config ]]; then arguments+=(--config "$config"); fi
        node "$GITHUB_ACTION_PATH/dist/cli/main.js" catalogue check "${arguments[@]}"

    # Nothing can be taken off PATH, so the earlier PATH goes in front of the Node.js that was set up.
    - name: Restore PATH
      if: always() && steps.node.outputs.missing && runner.os != 'Windows'
      shell: bash
      env:
        EARLIER_PATH: ${{ steps.node.outputs.path }}
      run: echo "$EARLIER_PATH" >> "$GITHUB_PATH"
