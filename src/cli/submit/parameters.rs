//! The parameters of the generated function `carry`, in each language.

use super::listing::Generator;
use super::printing::{variable, Scope};
use super::target::{PegType, Target};
use hanoi::internal::template::{parse, Field, Piece};

impl Generator<'_> {
    pub(super) fn peg_parameters(&self) -> [String; 3] {
        let declared = |name: &str| match self.target {
            Target::Rust if self.peg_type() == PegType::Char => format!("{name}: char"),
            Target::Rust => format!("{name}: &str"),
            Target::Python => format!("{name}: str"),
            Target::C | Target::Cpp | Target::Java if self.peg_type() == PegType::Char => {
                format!("char {name}")
            }
            Target::C => format!("const char *{name}"),
            Target::Cpp => format!("const string &{name}"),
            Target::Java => format!("String {name}"),
        };
        let pegs = [Field::From, Field::To, Field::Spare];
        pegs.map(|peg| declared(variable(self.target, peg, Scope::Move)))
    }

    /// On one line if it fits, as rustfmt would write it.
    pub(super) fn rust_signature(&self) -> String {
        let mut parameters = vec!["n: u32".to_string()];
        parameters.extend(self.peg_parameters());
        parameters.extend(self.extras().into_iter().map(|extra| extra.declared));
        parameters.push("out: &mut impl Write".to_string());
        let one_line = format!("fn carry({}) -> io::Result<()>", parameters.join(", "));
        if one_line.len() + " {".len() <= 100 {
            return one_line;
        }
        format!("fn carry(\n    {},\n) -> io::Result<()>", parameters.join(",\n    "))
    }

    /// What `carry` needs besides its pegs, because its moves print it.
    pub(super) fn extras(&self) -> Vec<Parameter> {
        let Generator { target, format, .. } = *self;
        let pieces = [parse(&format.line), parse(&format.separator)].concat();
        let mut extras = Vec::new();
        for wanted in [Field::Disks, Field::Total, Field::Case] {
            let is_wanted =
                |piece: &Piece<&str>| matches!(piece, Piece::Field(field, _) if *field == wanted);
            if pieces.iter().any(is_wanted) {
                let name = variable(target, wanted, Scope::Move);
                let declared = match (target, wanted) {
                    (Target::Rust, Field::Disks) => format!("{name}: u32"),
                    (Target::Rust, Field::Total) => format!("{name}: u128"),
                    (Target::Rust, _) => format!("{name}: u64"),
                    (Target::Cpp, Field::Total) => format!("long long {name}"),
                    (Target::Java, Field::Total) => format!("long {name}"),
                    (Target::C | Target::Cpp | Target::Java, _) => format!("int {name}"),
                    (Target::Python, _) => format!("{name}: int"),
                };
                extras.push(Parameter { name, declared });
            }
        }
        // The other languages count the steps in a global variable.
        if target == Target::Rust && format.is_numbered() {
            extras.push(Parameter { name: "step", declared: "step: &mut u64".into() });
        }
        extras
    }
}

pub(super) struct Parameter {
    pub name: &'static str,
    /// With its type.
    pub declared: String,
}
