//! Every `console` block in the README and the docs is a transcript that must be true.
//!
//! A line that starts with `$ ` is run by `sh`; a closing `\` or a here-document continues it. The lines up to the next
//! `$ ` are its output, standard error included. Each page has one scratch folder, so a block can use earlier files.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

#[derive(Debug, PartialEq)]
struct Example {
    line: usize,
    command: String,
    output: String,
}

fn examples(page: &str) -> Vec<Example> {
    let (mut examples, mut lines) = (Vec::<Example>::new(), (1..).zip(page.lines()));
    while let Some((_, fence)) = lines.find(|(_, text)| text.trim() == "```console") {
        let indent = fence.len() - fence.trim_start().len();
        let block = lines.by_ref().map(|(line, text)| (line, text.get(indent..).unwrap_or_default()));
        let (mut block, earlier) = (block.take_while(|(_, text)| *text != "```"), examples.len());
        while let Some((line, text)) = block.next() {
            match text.strip_prefix("$ ") {
                Some(start) => {
                    let command = whole_command(start, block.by_ref().map(|(_, text)| text));
                    examples.push(Example { line, command, output: String::new() });
                }
                None => {
                    examples[earlier..].last_mut().expect("a block starts with `$ `").output += &format!("{text}\n")
                }
            }
        }
    }
    examples
}

fn whole_command<'a>(start: &str, mut following: impl Iterator<Item = &'a str>) -> String {
    let mut command = start.to_owned();
    while command.ends_with('\\') {
        command += &format!("\n{}", following.next().unwrap());
    }
    if let Some((_, rest)) = command.clone().split_once("<<") {
        let marker = rest.split_whitespace().next().unwrap().trim_matches(['\'', '"']);
        command.extend(following.take_while(|text| *text != marker).map(|text| format!("\n{text}")));
        command.extend(["\n", marker]);
    }
    command
}

/// A description of each example on the page whose output is not as shown.
fn faults(name: &str, page: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let home = tempfile::tempdir().unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_fall-in")).parent().unwrap().to_owned();
    let path = env::join_paths([programs].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap();
    let mut status = 0;
    let try_out = |Example { line, command, output }| {
        // The last command's status is set again, for `echo $?`.
        let script = format!("exec 2>&1; (exit {status}); {command}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).current_dir(&folder).stdin(Stdio::null());
        let ran = shell.env_clear().env("PATH", &path).env("HOME", home.path()).output().unwrap();
        status = ran.status.code().unwrap();
        let printed = String::from_utf8_lossy(&ran.stdout);
        (printed.trim_end_matches('\n') != output.trim_end_matches('\n'))
            .then(|| format!("{name}:{line}: $ {command}\n--- shown\n{output}--- printed\n{printed}"))
    };
    examples(page).into_iter().filter_map(try_out).collect()
}

#[test]
fn every_example_prints_what_its_page_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).into_iter().flatten().map(|entry| entry.unwrap().path());
    let is_page = |path: &PathBuf| path.is_file() && path.extension().is_some_and(|ending| ending == "md");
    let pages = docs.chain([root.join("README.md")]).filter(is_page);
    let faults: Vec<String> =
        pages.flat_map(|page| faults(&page.to_string_lossy(), &fs::read_to_string(&page).unwrap())).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_false_example_is_caught() {
    let page = "```sh\n$ not run\n```\n```console\n$ cat > a <<'END'\n$ x\nEND\n$ cat a \\\n | wc -l | tr -d ' '; false\n1\n```\n\
                ```console\n$ echo $? >&2\n1\n$ echo two\nthree\n```\n";
    assert_eq!(faults("page", page), ["page:15: $ echo two\n--- shown\nthree\n--- printed\ntwo\n"]);
}
