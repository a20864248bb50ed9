#!/usr/bin/env bash
# Installs VS Code (code-server), Neovim and Chromium where they are missing, packs the extension, and drives them.
# TOOL_USE_EDITORS is the folder for the two editors, and TOOL_USE_SCREENSHOTS one in which to keep the screenshots.
set -euo pipefail
cd "$(dirname "$0")/../.."

editors=${TOOL_USE_EDITORS:-${XDG_CACHE_HOME:-$HOME/.cache}/tool-use-editors}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "The editors could not be set up."; echo "0 passed, 1 failed"' ERR

if [[ ! -f $editors/.installed ]]; then
  micromamba create --yes --quiet --prefix "$editors" --override-channels --channel conda-forge \
    code-server=4.114.0 nvim=0.12.2
  touch "$editors/.installed"
fi
if ! command -v chromium >/dev/null || ! command -v ip >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium fonts-dejavu-core iproute2
fi
node packages/vscode/pack.mjs --out "$scratch/tool-use.vsix" >/dev/null
trap - ERR

check=(node test/editors/real/main.mjs "$editors/bin" "$scratch")
# In a network of its own, the editor can reach nothing and nothing can reach it. It binds to loopback either way.
if unshare --net true 2>/dev/null; then
  unshare --net bash -c 'ip link set lo up && exec "$@"' -- "${check[@]}"
else
  "${check[@]}"
fi
