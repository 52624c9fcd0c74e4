#!/usr/bin/env bash
# Installs the applications into the folder $1. It needs micromamba, npm, and root on Debian 12.
set -euo pipefail
folder=${1:?name the folder to install into}
mkdir -p "$folder"

conda() { [ -d "$folder/$1" ] || micromamba create --quiet --yes --prefix "$folder/$1" --channel conda-forge "${@:2}"; }
conda gitea gitea=1.25.5
conda jupyterlab jupyterlab=4.6.4 python=3.12
conda code-server code-server=4.114.0
[ -d "$folder/node-red/node_modules" ] || npm install --prefix "$folder/node-red" --no-package-lock node-red@4.1.18

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
  php-cli php-mysql php-mbstring php-xml mariadb-server wordpress wordpress-theme-twentytwentythree phpmyadmin
