// Input and output. Bad input gives one line on standard error, and exit code 2.

type Output = io::BufWriter<io::Stdout>;

struct Input(std::iter::Peekable<Box<dyn Iterator<Item = &'static str>>>);

impl Input {
    fn number<T>(&mut self, what: impl Display, range: std::ops::RangeInclusive<T>) -> Result<T>
    where
        T: std::str::FromStr + PartialOrd + std::fmt::Debug,
    {
        let in_range = |word: &str| word.parse().ok().filter(|n| range.contains(n));
        self.parse(format_args!("{} in {:?}", what, range), in_range)
    }

    fn parse<T>(&mut self, what: impl Display, meaning: impl Fn(&str) -> Option<T>) -> Result<T> {
        let word = self.0.next();
        let text = || format!("expected {}, found {:?}", what, word.unwrap_or(""));
        let error = || Error::new(InvalidData, text());
        word.and_then(meaning).ok_or_else(error)
    }

    fn error(&self, message: String) -> Error {
        Error::new(InvalidData, message)
    }

    fn close(&mut self) {
        self.0 = (Box::new(std::iter::empty()) as Box<dyn Iterator<Item = _>>).peekable();
    }
}

/// The words of the input. A file from Windows may have a byte-order mark and a closing Ctrl-Z.
fn words() -> Box<dyn Iterator<Item = &'static str>> {
    let lines = io::BufReader::new(io::stdin()).split(b'\n');
    let words = lines.take_while(Result::is_ok).flatten().flat_map(|line| {
        let line = String::from_utf8_lossy(&line).replace('\u{feff}', " ");
        Box::leak(line.replace('\x1a', " \x1a ").into_boxed_str()).split_whitespace()
    });
    Box::new(words.take_while(|&word| word != "\x1a"))
}

fn main() {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout());
    let solved = solve(&mut Input(words().peekable()), &mut out).and(out.flush());
    if let Some(error) = solved.err().filter(|error| error.kind() != BrokenPipe) {
        eprintln!("error: {}", error);
        std::process::exit(if error.kind() == InvalidData { 2 } else { 1 });
    }
}
