//! `cargo bench`: whole processes, run in turn and compared within one run.
//!
//! The floor and the baselines are this same program, started with `--as`.

mod baselines;
mod companion;
mod judging;
mod listings;
mod measure;
mod problems;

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
            let chosen: Vec<_> = arguments.iter().filter(|word| !word.starts_with('-')).collect();
            let parts: [(_, fn(&mut _)); 5] = [
                ("listings", listings::run),
                ("problems", problems::run),
                ("submissions", problems::submissions),
                ("companion", companion::run),
                ("judging", judging::run),
            ];
            for (name, run) in parts {
                if chosen.is_empty() || chosen.contains(&&name) {
                    run(&mut bench);
                }
            }
            bench.finish();
        }
    }
}
