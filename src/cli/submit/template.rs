//! The empty function that a user fills in, in each language.

use crate::catalog::function::{Callee, Parameter, Returns};
use crate::language::Language;

/// C has no lists, so LeetCode's function takes other parameters there.
const LISTS_IN_C: &str = "\
void $name(int* A, int ASize, int* B, int BSize, int** C, int* CSize) {
    // Your code goes here. Set *C to an array, and *CSize to its length.
}
";

pub fn template(callee: &Callee) -> String {
    let language = callee.language();
    if language == Language::C && callee.function.returns == Returns::InThirdList {
        return LISTS_IN_C.replace("$name", callee.name());
    }
    let function = function(callee);
    let text = match callee.class() {
        Some(class) => in_class(callee, class, &function),
        None => function,
    };
    imports(language, &text) + &text
}

fn function(callee: &Callee) -> String {
    let name = callee.name();
    let result = callee.result_type();
    let is_method = callee.class().is_some();
    let parameters = callee.function.parameters.iter().map(|&each| parameter(callee, each));
    let parameters = Vec::from_iter(parameters).join(", ");
    let value = empty_value(callee);
    let mut last_line = value.map_or(String::new(), |value| format!("    return {value};\n"));
    let heading = match callee.language() {
        Language::Python => {
            let own = if is_method { "self, " } else { "" };
            let last_line = value.map_or("pass".to_string(), |value| format!("return {value}"));
            return format!(
                "def {name}({own}{parameters}):\n    # Your code goes here.\n    {last_line}\n"
            );
        }
        Language::Java if callee.signature.is_static => {
            format!("public static {result} {name}({parameters})")
        }
        Language::Java => format!("public {result} {name}({parameters})"),
        Language::JavaScript if is_method => format!("{name}({parameters})"),
        Language::JavaScript => format!("function {name}({parameters})"),
        Language::Rust => {
            last_line = value.map_or(String::new(), |value| format!("    {value}\n"));
            let public = if is_method { "pub " } else { "" };
            let arrow = value.map_or(String::new(), |_| format!(" -> {result}"));
            format!("{public}fn {name}({parameters}){arrow}")
        }
        _ => format!("{result} {name}({parameters})"),
    };
    format!("{heading} {{\n    // Your code goes here.\n{last_line}}}\n")
}

fn parameter(callee: &Callee, parameter: Parameter) -> String {
    let (Parameter::Number(name) | Parameter::Fixed(name, _) | Parameter::List(name)) = parameter;
    let is_list = matches!(parameter, Parameter::List(_));
    match callee.language() {
        // It is a keyword there.
        Language::Python if name == "from" => "fromm".to_string(),
        Language::Python | Language::JavaScript => name.to_string(),
        Language::Rust if is_list => format!("{}: &mut Vec<i32>", name.to_lowercase()),
        Language::Rust => format!("{name}: {}", callee.number_type()),
        Language::Java if is_list => format!("List<Integer> {name}"),
        _ if is_list => format!("vector<int>& {name}"),
        _ => format!("{} {name}", callee.number_type()),
    }
}

/// What the template returns, so that it can be built.
fn empty_value(callee: &Callee) -> Option<&'static str> {
    Some(match (callee.function.returns, callee.language()) {
        (Returns::InThirdList, _) => return None,
        (Returns::Integer, _) => "0",
        (_, Language::Rust) => "Default::default()",
        (Returns::Text, _) => "\"\"",
        (_, Language::Java) if callee.result_type() == "int[][]" => "new int[0][]",
        (_, Language::Java) => "new ArrayList<>()",
        (_, Language::Python | Language::JavaScript) => "[]",
        _ => "{}",
    })
}

fn in_class(callee: &Callee, class: &str, function: &str) -> String {
    let body: String = function.lines().flat_map(|line| ["    ", line, "\n"]).collect();
    match callee.language() {
        Language::Cpp => format!("class {class} {{\npublic:\n{body}}};\n"),
        Language::Python => format!("class {class}:\n{body}"),
        Language::Rust => format!("impl {class} {{\n{body}}}\n"),
        _ if callee.signature.has_public_class => format!("public class {class} {{\n{body}}}\n"),
        _ => format!("class {class} {{\n{body}}}\n"),
    }
}

/// What the text needs. It does no harm where the site supplies that too.
fn imports(language: Language, text: &str) -> String {
    let headers = ["string", "vector"].into_iter().filter(|name| text.contains(name));
    let includes = Vec::from_iter(headers.map(|name| format!("#include <{name}>\n"))).concat();
    match language {
        Language::Cpp if !includes.is_empty() => includes + "using namespace std;\n\n",
        Language::Java if text.contains("List<") => "import java.util.*;\n\n".to_string(),
        _ => String::new(),
    }
}
