//! Headers with which the user's compiler takes what the judges' GCC takes.

use super::Builder;
use crate::error::Result;

/// It comes before every C or C++ file.
pub const OLD_HABITS: &str = "__judge_old.h";
/// It comes before the user's text, but after a site's imports, which set the library's checks.
pub const GNU_NAMES: &str = "__judge_gnu.h";

/// New compilers make errors of these, but those of the judges only warn.
const OLD_WARNINGS: &str = "implicit-function-declaration implicit-int int-conversion \
    incompatible-pointer-types return-mismatch declaration-missing-parameter-type";

/// clang makes errors of these in C++, but GCC only warns.
const CLANG_ERRORS: &str = "c++11-narrowing register";

/// Only GNU's library has `bits/stdc++.h`. With another one, our stand-in includes these.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits \
    cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception forward_list \
    fstream functional iomanip iostream iterator limits list map memory numeric queue random regex \
    set sstream stack stdexcept string tuple type_traits unordered_map unordered_set utility \
    valarray vector";
const NEWER_HEADERS: &str = "any bit charconv numbers optional ranges span string_view variant";

impl Builder<'_> {
    pub(super) fn write_stand_ins(&self) -> Result<()> {
        self.write("stand-in/bits/stdc++.h", all_headers())?;
        self.write(OLD_HABITS, old_habits())?;
        self.write(GNU_NAMES, include_str!("gnu_names.h"))
    }
}

fn all_headers() -> String {
    let usual = USUAL_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
    let newer = NEWER_HEADERS.split(' ').map(|name| {
        format!("#if __cplusplus >= 201703 && __has_include(<{name}>)\n#include <{name}>\n#endif\n")
    });
    let all: String = usual.chain(newer).collect();
    // From g++ 16 on, the real header lacks `assert`.
    format!("#include <cassert>\n#ifdef __GLIBCXX__\n#include_next <bits/stdc++.h>\n#else\n{all}#endif\n")
}

fn old_habits() -> String {
    let allow = |name| format!("#pragma GCC diagnostic warning \"-W{name}\"\n");
    let [c, cpp] =
        [OLD_WARNINGS, CLANG_ERRORS].map(|names| String::from_iter(names.split(' ').map(allow)));
    format!(
        "#if !defined __cplusplus && (__GNUC__ >= 14 || defined __clang__)\n{c}\
         #elif defined __clang__\n{cpp}#endif\n"
    )
}
