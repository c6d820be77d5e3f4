//! How fast `hanoi` checks a large answer and fits a large sample.
//!
//! The measure is the time that our C++ file takes to print the same listing, with 20 disks.

use crate::measure::{Bench, Job, Language, Sink};

const CHECK_TARGET: f64 = 2.0;
const FIT_TARGET: f64 = 2.0;

pub fn run(bench: &mut Bench) {
    println!("\nAgainst printing 20 disks in C++      time     MB");
    println!("Targets: {CHECK_TARGET} and 32 MB for checking; {FIT_TARGET} for fitting");
    for name in ["classic", "classic-narrated"] {
        let printing = bench.submission(name, Language::Cpp).reading(20);
        check(bench, name, &printing);
        fit(bench, name, &printing);
    }
}

fn check(bench: &mut Bench, name: &str, printing: &Job) {
    let right = bench.output(&Job::ours(name, 20));
    // Legal to the last move, so that every line must be read and played.
    let mirror = |&byte: &u8| if b"BC".contains(&byte) { byte ^ b'B' ^ b'C' } else { byte };
    let wrong: Vec<_> = right.iter().map(mirror).collect();
    for (kind, output, exit) in [("right", right, 0), ("wrong", wrong, 1)] {
        let path = bench.save("answer", &output);
        let job = Job::ours("hanoi", 20).with(&["check", name, "-", &path]).exiting(exit);
        let [ours, printing] = bench.race([&job, printing], Sink::File, 11);
        let ratio = ours / printing;
        let megabytes = bench.megabytes(&job);
        let verdict = bench.verdict(ratio <= CHECK_TARGET && megabytes < 32.0);
        println!("{name:18} check, {kind}    {ratio:6.2} {megabytes:6.1}  {verdict}");
    }
}

fn fit(bench: &mut Bench, name: &str, printing: &Job) {
    bench.save("sample/1.out", &bench.output(&Job::ours(name, 16)));
    let input = bench.save("sample/1.in", b"16\n");
    let job = Job::ours("hanoi", "").with(&["info", input.trim_end_matches("1.in")]);
    let [ours, printing] = bench.race([&job, printing], Sink::File, 5);
    let ratio = ours / printing;
    println!(
        "{name:18} fit, 16 disks   {ratio:6.2}         {}",
        bench.verdict(ratio <= FIT_TARGET)
    );
}
