//! How fast `hanoi` checks a large answer and fits a large sample.

use crate::measure::{Bench, Job, Sink};

pub fn run(bench: &mut Bench) {
    println!("\nhanoi check, n = 20             s     MB  target: 0.2 s and 32 MB");
    for name in ["classic", "classic-narrated"] {
        let right = bench.output(&Job::ours(name, 20));
        // Legal to the last move, so that every line must be read and played.
        let mirror = |&byte: &u8| if b"BC".contains(&byte) { byte ^ b'B' ^ b'C' } else { byte };
        let wrong: Vec<_> = right.iter().map(mirror).collect();
        for (kind, output, exit) in [("right", right, 0), ("wrong", wrong, 1)] {
            let path = bench.save("answer", &output);
            let job = Job::ours("hanoi", 20).with(&["check", name, "-", &path]).exiting(exit);
            let [seconds] = bench.race([&job], Sink::Null, 11);
            let megabytes = bench.megabytes(&job);
            let verdict = bench.verdict(seconds < 0.2 && megabytes < 32.0);
            println!("{name:18} {kind}  {seconds:7.3} {megabytes:6.1}  {verdict}");
        }
    }
    println!("\nFitting a sample of 16 disks    s  target: 1 s");
    for name in ["cses-2165", "classic-narrated"] {
        bench.save("sample/1.out", &bench.output(&Job::ours(name, 16)));
        let input = bench.save("sample/1.in", b"16\n");
        let job = Job::ours("hanoi", "").with(&["info", input.trim_end_matches("1.in")]);
        let [seconds] = bench.race([&job], Sink::Null, 5);
        println!("{name:25} {seconds:7.3}  {}", bench.verdict(seconds < 1.0));
    }
}
