//! What differs at a terminal: typed input has no end of file, and output is drawn for a person.

use crate::support::{binary, hanoi, scratch, stdout, CLASSIC_TWO, PATIENCE};
use assert_cmd::assert::{Assert, OutputAssertExt};
use std::ffi::{c_int, c_void};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::process::{Child, Command, Stdio};
use std::ptr::null_mut;
use std::sync::mpsc::{channel, Receiver};

extern "C" {
    fn openpty(
        keyboard: *mut c_int,
        program: *mut c_int,
        name: *mut c_void,
        settings: *mut c_void,
        size: *mut c_void,
    ) -> c_int;
}

/// The user's end of a new terminal, and the program's end.
fn terminal() -> (File, File) {
    let mut keyboard = 0;
    let mut program = 0;
    // SAFETY: the optional pointers may be null, and both new descriptors are ours alone.
    unsafe {
        assert_eq!(openpty(&mut keyboard, &mut program, null_mut(), null_mut(), null_mut()), 0);
        (File::from_raw_fd(keyboard), File::from_raw_fd(program))
    }
}

struct Session {
    keyboard: File,
    child: Child,
    printed: Receiver<u8>,
}

impl Session {
    fn start(name: &str, arguments: &[&str]) -> Session {
        let (keyboard, program) = terminal();
        let mut command = Command::new(binary(name));
        command.args(arguments).stdin(program).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let stdout = std::io::BufReader::new(child.stdout.take().unwrap());
        let (sender, printed) = channel();
        std::thread::spawn(move || stdout.bytes().try_for_each(|byte| sender.send(byte.unwrap())));
        Session { keyboard, child, printed }
    }

    fn typing(mut self, keys: &str, answer: &str) -> Session {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        let printed = answer.bytes().map(|_| self.printed.recv_timeout(PATIENCE).unwrap());
        assert_eq!(String::from_utf8(printed.collect()).unwrap(), answer);
        self
    }

    fn end(self) -> Assert {
        assert!(self.printed.recv_timeout(PATIENCE).is_err(), "it printed more");
        self.child.wait_with_output().unwrap().assert().success()
    }
}

#[test]
fn enter_gives_the_answer_and_the_prompt_is_on_standard_error() {
    let done = Session::start("classic", &[]).typing("2\n", CLASSIC_TWO).end();
    done.stderr("Enter the number of disks (0 to 64): ");
}

#[test]
fn textbook_prompts_keep_their_words() {
    for (name, prompt, answer) in [
        ("classic-count", "请输入片的个数：", "需要移动 1 次\n"),
        ("classic-narrated", "汉诺塔的层数:\n", "第1次移动 Move 1: Move from A to C !\n"),
        ("classic-trace", "请输入n的值：", "1: 1 from A ——> C \n"),
    ] {
        Session::start(name, &[]).typing("1\n", answer).end().stderr(prompt);
    }
}

#[test]
fn each_case_is_answered_as_it_is_typed() {
    Session::start("hdu-2175", &[])
        .typing("3 4\n", "3\n")
        .typing("3 6\n", "2\n")
        .typing("0 0\n", "")
        .end();
    Session::start("hdu-1996", &[]).typing("2\n1\n", "3\n").typing("2\n", "9\n").end();
    let session = Session::start("hanoi", &["solve", "hdu-2064"]).typing("1\n", "2\n");
    let done = session.typing("2\n", "8\n").typing("\x04", "").end();
    done.stderr("Enter the next case, or end the input: ".repeat(3));
}

#[test]
fn a_problem_without_input_waits_for_none() {
    Session::start("acwing-96", &[])
        .typing("", "1\n3\n5\n9\n13\n17\n25\n33\n41\n49\n65\n81\n")
        .end();
}

#[test]
fn the_animation_draws_in_place_honours_no_color_and_ends_cleanly_on_ctrl_c() {
    for no_color in ["", "1"] {
        let (screen, program) = terminal();
        let mut play = Command::new(binary("hanoi"));
        play.args(["show", "40", "--play", "--delay=1"])
            .env("TERM", "xterm")
            .env("NO_COLOR", no_color);
        let mut child = play.stdout(program).spawn().unwrap();
        let mut shown = Vec::new();
        let mut bytes = std::io::BufReader::new(screen).bytes();
        while !shown.ends_with(b"Move 3 of") {
            shown.push(bytes.next().unwrap().unwrap());
        }
        let rest = std::thread::spawn(move || Vec::from_iter(bytes.map_while(Result::ok)));
        Command::new("sh").args(["-c", "kill -INT $0", &child.id().to_string()]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        // The terminal's output ends when its last writer is closed.
        drop(play);
        let rest = String::from_utf8(rest.join().unwrap()).unwrap();
        let (_, clean_up) = rest.rsplit_once("\x1b[J").unwrap();
        assert!(clean_up.starts_with("\r\x1b[K"), "{clean_up:?}");
        assert_eq!(clean_up.ends_with("\x1b[0m"), no_color.is_empty(), "{clean_up:?}");
        let shown = String::from_utf8(shown).unwrap();
        assert!(shown.contains("\x1b[22A") && shown.contains("carry(1, "), "{shown}");
        assert_eq!(shown.contains("\x1b[31m"), no_color.is_empty());
    }
}

/// All that `hanoi` shows on a terminal of 80 columns.
fn shown_by(arguments: &[&str]) -> String {
    let (mut screen, program) = terminal();
    let mut resize = Command::new("stty");
    resize.args(["cols", "80"]).stdin(program.try_clone().unwrap()).assert().success();
    let mut command = Command::new(binary("hanoi"));
    let mut child = command.args(arguments).env("TERM", "xterm").stdout(program).spawn().unwrap();
    drop((resize, command));
    let mut shown = Vec::new();
    // Linux reports the end of a terminal's output as an error.
    let _ = screen.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap()
}

#[test]
fn a_narrow_list_keeps_the_titles_that_it_matched() {
    let by_title = shown_by(&["list", "汉诺塔"]);
    assert!(by_title.contains("TITLE") && by_title.contains("汉诺塔III"), "{by_title}");
    let by_judge = shown_by(&["list", "codeforces"]);
    assert!(by_judge.contains("TASK") && !by_judge.contains("TITLE"), "{by_judge}");
    assert!(stdout(hanoi(&["list", "codeforces"]).assert().success()).contains("TITLE"));
}

#[test]
fn a_line_is_shown_while_the_compiler_runs() {
    let source = scratch("building").join("main.rs");
    std::fs::write(
        &source,
        "fn main() { println!(\"1\\n3\\n5\\n9\\n13\\n17\\n25\\n33\\n41\\n49\\n65\\n81\") }",
    )
    .unwrap();
    let call = ["judge", "acwing-96", "--time-limit=100", source.to_str().unwrap()];
    assert!(shown_by(&call).starts_with("Building your program..."));
    assert!(!stdout(hanoi(&call).assert().success()).contains("Building"));
}
