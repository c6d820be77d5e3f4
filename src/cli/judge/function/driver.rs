//! The code that calls the user's function, in the languages that need types for that.

use crate::catalog::function::{Callee, Caller, Returns};
use crate::language::Language;

/// The old compilers of judges only warn about these. But in our call, they mean a wrong signature.
const STRICT_C: &str = r#"#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion""#;

/// LeetCode's C gives the third list back through two pointers. The empty lists have room, in case
/// the function stores disks there. The first one has none, so that a sanitizer sees where it ends.
const LISTS_IN_C: &str = r#"
    __judge_int __judge_b[64], __judge_size = 0, __judge_at;
    __judge_int *__judge_c = malloc(sizeof __judge_b);
    __judge_int *__judge_a = malloc(__judge_count * sizeof *__judge_a);
    memcpy(__judge_a, __judge_numbers, __judge_count * sizeof *__judge_a);
    $name(__judge_a, __judge_count, __judge_b, 0, &__judge_c, &__judge_size);
    __judge_text("[");
    for (__judge_at = 0; __judge_at < __judge_size; __judge_at++) {
        __judge_text(__judge_at > 0 ? "," : "");
        __judge_number(__judge_c[__judge_at]);
    }
    __judge_text("]");"#;

/// One argument for each parameter. `cast` follows each.
fn numbers(callee: &Callee, cast: &str) -> String {
    let count = callee.function.parameters.len();
    Vec::from_iter((0..count).map(|at| format!("__judge_numbers[{at}]{cast}"))).join(", ")
}

pub fn c_or_cpp(callee: &Callee, caller: Caller) -> String {
    let name = callee.name();
    let (strictness, body) = match (callee.language(), callee.function.returns) {
        (Language::C, Returns::InThirdList) => (STRICT_C, LISTS_IN_C.replace("$name", name)),
        (Language::C, _) => (STRICT_C, format!("__judge_number({name}({}));", numbers(callee, ""))),
        _ => ("", cpp_call(callee, caller)),
    };
    format!(
        "#include \"__judge_harness.h\"\n#include \"__judge_site.h\"\n{strictness}\n\
         void __judge_call(__judge_int *__judge_numbers, __judge_int __judge_count) {{\n\
         {body}\n(void)__judge_count;\n}}\n"
    )
}

fn cpp_call(callee: &Callee, caller: Caller) -> String {
    let object = if callee.class().is_some() { "__judge_object->" } else { "" };
    let function = format!("{object}{}", callee.name());
    let result_type = match callee.function.returns {
        Returns::Integer => "__judge_integer".to_string(),
        // The user's text may lack `using namespace std`, and may define `int` as a macro.
        _ => callee
            .result_type()
            .replace("vector", "std::vector")
            .replace("string", "std::string")
            .replace("<int>", "<__judge_int>"),
    };
    let call = match callee.function.returns {
        Returns::InThirdList => format!(
            "std::vector<__judge_int> __judge_a(__judge_numbers, __judge_numbers + __judge_count);\n\
             std::vector<__judge_int> __judge_b, __judge_c;\n\
             {function}(__judge_a, __judge_b, __judge_c);\n\
             __judge_lists(__judge_a, __judge_b, __judge_c);"
        ),
        _ => format!(
            "{result_type} __judge_result = {function}({});\n__judge_json(__judge_result);",
            numbers(callee, "")
        ),
    };
    let Some(class) = callee.class() else { return call };
    let initialiser = if caller.leaves_members_unset { "" } else { "()" };
    format!(
        "__judge_place __judge_here = {{__judge_memory(sizeof({class}))}};\n\
         {class} *__judge_object = ({class} *)__judge_hidden(::new (__judge_here) {class}{initialiser});\n\
         {call}\n__judge_object->~{class}();"
    )
}

pub fn java(callee: &Callee, Caller { reads_output, .. }: Caller) -> String {
    let Callee { function, signature } = callee;
    let class = callee.class().unwrap_or_default();
    // A free function has become a static method, so the site makes no object for it.
    let needs_object = function.class.is_some() || !signature.is_static;
    let owner = if needs_object { format!("new {class}()") } else { class.to_string() };
    let method = format!("{owner}.{}", callee.name());
    // A site prints a number of any type.
    let takes_any_type = signature.takes_any_result_type || function.returns == Returns::Integer;
    let result_type = if takes_any_type { "Object" } else { callee.result_type() };
    let body = match function.returns {
        Returns::InThirdList => format!(
            "__JudgeHarness.Lists __judge_lists = new __JudgeHarness.Lists(__judge_numbers);\n\
             {method}(__judge_lists.a, __judge_lists.b, __judge_lists.c);\n\
             return __judge_lists.result();"
        ),
        _ => format!(
            "{result_type} __judge_result = {method}({});\nreturn __judge_result;",
            numbers(callee, "")
        ),
    };
    format!(
        "import java.util.*;\nclass __JudgeDriver {{\n\
         public static void main(String[] args) throws Throwable {{\n\
         __JudgeHarness.run({reads_output}, __judge_numbers -> {{\n{body}\n}});\n}}\n}}\n"
    )
}

/// It follows the user's text. A name there wins over the same name in the site's `imports`.
pub fn rust(callee: &Callee, imports: &str) -> String {
    let owner = callee.class().map_or(String::new(), |class| format!("{class}::"));
    let function = format!("{owner}{}", callee.name());
    let body = match callee.function.returns {
        Returns::InThirdList => format!(
            "let [mut __judge_a, mut __judge_b, mut __judge_c] = [__judge_numbers, vec![], vec![]];\n\
             {function}(&mut __judge_a, &mut __judge_b, &mut __judge_c);\n\
             let __judge_values = [&__judge_c, &__judge_a, &__judge_b, &__judge_c];"
        ),
        _ => format!(
            "let __judge_values: [{}; 1] = [{function}({})];",
            callee.result_type(),
            numbers(callee, &format!(" as {}", callee.number_type()))
        ),
    };
    // For numbers and their lists, `Debug` without its spaces is JSON.
    format!(
        "mod __judge_site {{ {imports} }}\nuse __judge_site::*;\n\
         pub fn __judge_call(__judge_numbers: Vec<i32>) -> Vec<String> {{\n{body}\n\
         __judge_values.map(|__judge_value| format!(\"{{:?}}\", __judge_value).replace(' ', \"\")).into()\n}}\n"
    )
}

/// What the harness of Python or JavaScript gets after the path of the user's file.
pub fn script_arguments(callee: &Callee, caller: Caller) -> Vec<String> {
    let owner = callee.class().map_or(String::new(), |class| format!("{class}."));
    let mut words = vec![format!("{owner}{}", callee.name())];
    if callee.function.returns == Returns::InThirdList {
        words.push("lists".into());
    }
    let habits = [
        (caller.counts_parameters, "counts-parameters"),
        (caller.reads_output, "reads-output"),
        (caller.runs_as_main, "runs-as-main"),
        (caller.gives_empty_input, "gives-empty-input"),
    ];
    words.extend(habits.iter().filter(|(has_it, _)| *has_it).map(|(_, word)| word.to_string()));
    words
}
