#!/bin/sh
# Usage: assemble.sh ESBUILD WASM PAGE
# Writes src/index.html with each line that is only a marker replaced by what it names.
set -eu
esbuild=$1 wasm=$2 page=$3 source=$(dirname "$0")/src

bundle() { "$esbuild" --bundle --minify --charset=utf8 --log-level=warning "$source/$1"; }

while IFS= read -r line; do
    case $line in
    *'/* style */') bundle style.css ;;
    *'/* worker */') bundle worker.js ;;
    *'/* main */') bundle main.js ;;
    *'/* library */') base64 <"$wasm" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$source/index.html" >"$page.part"
mv "$page.part" "$page"
