#include "peers.h"

#include <NTL/lzz_pX.h>

static void fold(NTL::zz_pX &f, long size) {
    for (long i = size; i <= deg(f); i++) f[i - size] += f[i];
    trunc(f, f, size);
}

bool ntl_cyclic_power(uint64_t *f, size_t size, uint64_t modulus, uint64_t exponent) {
    if (modulus >= static_cast<uint64_t>(NTL_SP_BOUND)) return false;
    if (modulus == 998244353)
        NTL::zz_p::UserFFTInit(static_cast<long>(modulus));
    else
        NTL::zz_p::init(static_cast<long>(modulus));
    long n = static_cast<long>(size);
    NTL::zz_pX base;
    for (long i = n; i-- > 0;) SetCoeff(base, i, static_cast<long>(f[i]));
    NTL::zz_pX power = base;
    for (int bit = 62 - __builtin_clzll(exponent); bit >= 0; bit--) {
        sqr(power, power);
        fold(power, n);
        if (!(exponent >> bit & 1)) continue;
        mul(power, power, base);
        fold(power, n);
    }
    for (long i = 0; i < n; i++) f[i] = static_cast<uint64_t>(rep(coeff(power, i)));
    return true;
}
