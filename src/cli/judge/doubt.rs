//! What a build has shown that the real judge may refuse, although the program runs here.

#[derive(Clone)]
pub enum Doubt {
    /// The judge's version of the language does not build it. `errors` are whole lines.
    TooNew { version: &'static str, errors: String },
    /// It does not build here with the judge's width of `long`, so it has run with this system's.
    OtherLong,
    /// The class that we run, with its package.
    JavaClass(String),
    /// `main` stands outside any class, as Java 25 allows.
    NoClass,
    /// `main` is not public and static, or has no parameter, as Java 25 allows.
    ShortMain,
}
