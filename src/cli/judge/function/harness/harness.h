/* What a driver in C or C++ uses. It follows the user's text, so it includes no standard header:
 * a site that supplies none would not build a file that forgets one. */
#include "hanoi_site.h"

#ifndef __cplusplus
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#endif

/* The driver defines this. It calls the function for one case. */
void hanoi_call(int *hanoi_numbers, int hanoi_count);

/* These write the answer. After hanoi_note, they add to that note instead. */
void hanoi_text(const char *);
void hanoi_number(long long);
void hanoi_note(const char *);

#ifdef __cplusplus
inline void hanoi_json(long long hanoi_value) { hanoi_number(hanoi_value); }

/* A string has c_str(), and a vector has no such function. */
template <class HanoiString>
auto hanoi_json(const HanoiString &hanoi_value) -> decltype(void(hanoi_value.c_str())) {
    hanoi_text("\"");
    hanoi_text(hanoi_value.c_str());
    hanoi_text("\"");
}

template <class HanoiItem>
void hanoi_json(const std::vector<HanoiItem> &hanoi_items) {
    const char *hanoi_comma = "";
    hanoi_text("[");
    for (const HanoiItem &hanoi_item : hanoi_items) {
        hanoi_text(hanoi_comma);
        hanoi_json(hanoi_item);
        hanoi_comma = ",";
    }
    hanoi_text("]");
}
#endif
