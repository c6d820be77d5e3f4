//! The tests inside the command that every problem gets. `tests/cli/problems.rs` has the others.

macro_rules! tests {
    ($($module:ident $name:literal [$($sample:literal)*] [$($file:literal)*];)*) => {
        #[path = "../../../src/bin"]
        mod each {
            $(#[path = $name] mod $module {
                mod brute;

                #[test]
                fn agrees_with_brute_force() {
                    crate::twins::compare_on_few_cases($name, brute::answer);
                }

                #[test]
                #[ignore = "slow"]
                fn agrees_with_brute_force_on_all_cases() {
                    crate::twins::compare_on_all_cases($name, brute::answer);
                }

                #[test]
                #[ignore = "needs gcc, g++, javac and python3"]
                fn submissions() {
                    crate::internal_tests::submissions::assert_all_right($name);
                }
            })*
        }
    };
}

include!("../../../src/cli/catalog/list.rs");
with_problems!(tests);
