//! `cargo bench`: whole processes, run in turn and compared within one run.
//!
//! The floor and the baselines are this same program, started with `--as`.

#[clippy::msrv = "1.85"]
mod baselines;
#[clippy::msrv = "1.85"]
mod listings;
#[clippy::msrv = "1.85"]
mod measure;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["--as", "memory-probe", program, "--", ref rest @ ..] => {
            measure::probe_memory(program, rest)
        }
        ["--as", method, format] => baselines::run(method, format),
        // `cargo test --all-targets` starts this program too, unoptimised and without the flag.
        _ if !arguments.contains(&"--bench") => {}
        _ => {
            let mut bench = measure::Bench::new();
            listings::run(&mut bench);
            bench.finish();
        }
    }
}
