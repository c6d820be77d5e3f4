//! A function that a site calls, as data. Its templates and its calls are made from this.

use crate::language::Language;

#[derive(Clone, Copy)]
pub struct Function {
    /// `None` for a free function. Java has none, so there it is a method of `Solution`.
    pub class: Option<&'static str>,
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    pub returns: Returns,
    /// One for each language in which we know the site's template.
    pub signatures: &'static [Signature],
}

/// Each has its name.
#[derive(Clone, Copy)]
pub enum Parameter {
    /// It gets the next number of the input.
    Number(&'static str),
    /// It always gets this number.
    Fixed(&'static str, i32),
    /// A list of disks. The first one gets all numbers of the input, and the others start empty.
    List(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Returns {
    Integer,
    /// A list of two integers. The site reads no further items, and wants strings from Python.
    Move,
    /// A list of lists of two integers.
    Pairs,
    Strings,
    /// One string of several lines.
    Text,
    /// Nothing. The function changes three lists, and the answer is the third.
    InThirdList,
}

/// What differs from the usual in one language.
#[derive(Clone, Copy)]
pub struct Signature {
    pub language: Language,
    name: Option<&'static str>,
    number_type: Option<&'static str>,
    result_type: Option<&'static str>,
    /// The site also takes another type than its template has.
    pub takes_any_result_type: bool,
    /// It is in no class here, although it is in the other languages.
    is_free: bool,
    pub is_static: bool,
    pub has_public_class: bool,
}

pub const fn signature(language: Language) -> Signature {
    Signature {
        language,
        name: None,
        number_type: None,
        result_type: None,
        takes_any_result_type: false,
        is_free: false,
        is_static: false,
        has_public_class: false,
    }
}

impl Signature {
    pub const fn named(self, name: &'static str) -> Signature {
        Signature { name: Some(name), ..self }
    }

    pub const fn taking(self, number_type: &'static str) -> Signature {
        Signature { number_type: Some(number_type), ..self }
    }

    pub const fn returning(self, result_type: &'static str) -> Signature {
        Signature { result_type: Some(result_type), ..self }
    }

    pub const fn or_any_other_type(self) -> Signature {
        Signature { takes_any_result_type: true, ..self }
    }

    pub const fn as_free_function(self) -> Signature {
        Signature { is_free: true, ..self }
    }

    pub const fn as_static(self) -> Signature {
        Signature { is_static: true, ..self }
    }

    pub const fn in_public_class(self) -> Signature {
        Signature { has_public_class: true, ..self }
    }
}

/// How a site calls its functions.
#[derive(Clone, Copy)]
pub struct Caller {
    /// It calls the function for several cases in one process.
    pub reuses_process: bool,
    /// In C++ it writes `Solution ob;`, and not `Solution()`. So members do not start at 0.
    pub leaves_members_unset: bool,
    /// It refuses a further parameter, even one with a default value.
    pub counts_parameters: bool,
    /// For it, 7.0 equals 7.
    pub compares_by_value: bool,
    /// Its driver prints the result, and it compares all of standard output.
    pub reads_output: bool,
    /// It runs a Python file as `__main__`.
    pub runs_as_main: bool,
    /// Python's `input()` gives an empty string there, and no error.
    pub gives_empty_input: bool,
    /// It builds C with AddressSanitizer.
    pub sanitizes_c: bool,
    /// An editor's plug-in submits only the text between two comments with these words.
    pub region_marks: Option<[&'static str; 2]>,
}

impl Caller {
    pub const ONE_CALL: Caller = Caller {
        reuses_process: false,
        leaves_members_unset: false,
        counts_parameters: false,
        compares_by_value: false,
        reads_output: false,
        runs_as_main: false,
        gives_empty_input: false,
        sanitizes_c: false,
        region_marks: None,
    };
    pub const SEVERAL_CALLS: Caller = Caller { reuses_process: true, ..Caller::ONE_CALL };
}

/// A function in one language.
#[derive(Clone, Copy)]
pub struct Callee {
    pub function: Function,
    pub signature: Signature,
}

impl Function {
    pub fn callees(self) -> impl Iterator<Item = Callee> {
        self.signatures.iter().map(move |&signature| Callee { function: self, signature })
    }

    pub fn language_names(self) -> Vec<&'static str> {
        self.callees().map(|callee| callee.language().name()).collect()
    }
}

impl Callee {
    pub fn language(&self) -> Language {
        self.signature.language
    }

    pub fn name(&self) -> &'static str {
        self.signature.name.unwrap_or(self.function.name)
    }

    pub fn class(&self) -> Option<&'static str> {
        match self.language() {
            Language::C => None,
            Language::Java => self.function.class.or(Some("Solution")),
            _ if self.signature.is_free => None,
            _ => self.function.class,
        }
    }

    /// For a language with types.
    pub fn number_type(&self) -> &'static str {
        let usual = if self.language() == Language::Rust { "i32" } else { "int" };
        self.signature.number_type.unwrap_or(usual)
    }

    /// For a language with types.
    pub fn result_type(&self) -> &'static str {
        let [cpp, java, rust] = match self.function.returns {
            Returns::Integer => ["int", "int", "i32"],
            Returns::Move => ["vector<int>", "List<Integer>", "Vec<i32>"],
            Returns::Pairs => ["vector<vector<int>>", "int[][]", "Vec<Vec<i32>>"],
            Returns::Strings => ["vector<string>", "List<String>", "Vec<String>"],
            Returns::Text => ["string", "String", "String"],
            Returns::InThirdList => ["void", "void", "()"],
        };
        self.signature.result_type.unwrap_or(match self.language() {
            Language::Java => java,
            Language::Rust => rust,
            _ => cpp,
        })
    }
}
