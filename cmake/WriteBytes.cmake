# Writes a file's bytes as a C initialiser list:  cmake -DFROM=file -DTO=file.inc -P WriteBytes.cmake
file(READ ${FROM} digits HEX)
string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE ${TO} "${bytes}\n")
