#!/usr/bin/env bash
# Builds a project that fetches this one from a git URL.
# shellcheck source=../support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

git init -q -b main origin
tar -C "$root" --exclude=./.git --exclude='./build*' --exclude=node_modules -c . | tar -C origin -x
git -C origin add .
git -C origin -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm all

cp -r "$root/tests/install/consumer" .
cp "$root/examples/best_move.c" consumer
run cmake -S consumer -B fetched -DREPOSITORY="file://$PWD/origin"
exits 0
run cmake --build fetched --parallel 2
exits 0
for program in with_shared with_static; do
    run fetched/$program 2x2
    check "a margin of 2" grep -q '^2 [a-e][1-5]$' out
done
finish
