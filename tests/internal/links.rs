//! Every relative link in a Markdown file leads somewhere.

use super::docs::anchor;
use std::fs;
use std::path::{Path, PathBuf};

fn markdown_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(markdown_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            files.push(path);
        }
    }
    files
}

fn outside_code_blocks(markdown: &str) -> impl Iterator<Item = &str> {
    markdown.split("```").step_by(2)
}

/// The targets of the links and the figures.
pub fn targets(markdown: &str) -> Vec<&str> {
    let links = outside_code_blocks(markdown).flat_map(|text| text.split("](").skip(1));
    links.map(|rest| rest.split(')').next().unwrap()).collect()
}

fn anchors(markdown: &str) -> Vec<String> {
    let headings = outside_code_blocks(markdown).flat_map(str::lines);
    let headings = headings.filter(|line| line.starts_with('#'));
    headings.map(|line| anchor(line.trim_start_matches('#').trim())).collect()
}

#[test]
fn every_relative_link_and_anchor_is_whole() {
    let mut pages = vec![PathBuf::from("README.md")];
    pages.extend(["docs", "src"].into_iter().flat_map(|folder| markdown_files(folder.as_ref())));
    let (mut whole, mut broken) = (0, Vec::new());
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        for target in targets(&text).into_iter().filter(|target| !target.contains("://")) {
            let (file, place) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_place = || anchors(&fs::read_to_string(&path).unwrap()).contains(&place.into());
            if path.exists() && (place.is_empty() || has_place()) {
                whole += 1;
            } else {
                broken.push(format!("{}: {target}", page.display()));
            }
        }
    }
    assert!(whole > 0 && broken.is_empty(), "these links lead nowhere: {broken:#?}");
}
