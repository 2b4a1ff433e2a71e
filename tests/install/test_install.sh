#!/usr/bin/env bash
# Installs, moves the installation, and uses it as other projects would.
# shellcheck source=../support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

run cmake --install "$build" --prefix "$PWD/first"
exits 0
mv first moved
prefix=$PWD/moved
libdir=$(dirname "$(find "$prefix" -name libpasti.a)")
check "nothing names the checkout or the first prefix" \
    test -z "$(grep -rIlF -e "$root" -e "$PWD/first" "$prefix")"

answers '.margin == 2' "$prefix/bin/pasti" dots solve 2x2
run cat "$prefix/share/man/man1/pasti.1"
prints "pasti dots solve 3x3"

solves_3x3() {
    run "$1" 3x3
    exits 0
    check "a margin of -3" grep -q '^-3 [a-g][1-7]$' out
}

cp -r "$root/tests/install/consumer" "$prefix/share/doc/pasti/examples/best_move.c" .
mv best_move.c consumer
run cmake -S consumer -B found -DCMAKE_PREFIX_PATH="$prefix"
run cmake --build found
solves_3x3 found/with_shared
solves_3x3 found/with_static

export PKG_CONFIG_PATH=$libdir/pkgconfig
read -ra flags < <(pkg-config --cflags --libs pasti)
run cc consumer/best_move.c "${flags[@]}" -Wl,-rpath,"$libdir" -o shared
solves_3x3 ./shared
read -ra flags < <(pkg-config --cflags --libs --static pasti)
run cc consumer/best_move.c -static "${flags[@]}" -o static
solves_3x3 ./static

while read -r header; do
    run cc -std=c99 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c "$header"
    exits 0
done < <(find "$prefix/include" -name '*.h')

# Each library defines exactly the functions that the headers declare.
find "$prefix/include/pasti" -maxdepth 1 -name '*.h' -printf '#include <pasti/%f>\n' |
    cc -E -P -I "$prefix/include" - | grep -oE '\bpasti_[a-z0-9_]+\(' | tr -d '(' | sort -u >declared
nm -D --defined-only "$libdir/libpasti.so" | awk '{print $3}' | sort >exported
run diff declared exported
exits 0
nm -g --defined-only "$libdir/libpasti.a" | awk 'NF == 3 {print $3}' | sort >exported
run diff declared exported
exits 0

if command -v dpkg-deb >/dev/null; then
    run cpack --config "$build/CPackConfig.cmake" -B package
    exits 0
    run dpkg-deb --extract package/pasti_*.deb unpacked
    answers '.margin == 2' unpacked/usr/bin/pasti dots solve 2x2
fi
finish
