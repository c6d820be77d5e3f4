/* Gives clang's library the two functions of GNU's that contestants use. */
#if defined __cplusplus && defined __clang__
/* Some versions have a private __gcd here. It must be read before our macro can rename it. */
#include <numeric>
#ifdef _LIBCPP_VERSION
#if __cplusplus >= 201103
#define __GNU_CONSTEXPR constexpr
#else
#define __GNU_CONSTEXPR
#endif
namespace std {
template <class Integer>
__GNU_CONSTEXPR Integer __gnu_gcd(Integer a, Integer b) {
    return b == 0 ? a : __gnu_gcd<Integer>(b, a % b);
}
template <class Integer>
__GNU_CONSTEXPR Integer __gnu_lg(Integer n) {
    return 63 - __builtin_clzll(n);
}
}
#define __gcd __gnu_gcd
#define __lg __gnu_lg
#endif
#endif
