//! Generates the numbers of problems and judges in both READMEs.

use super::assert_parts_current;
use crate::catalog::built_in;
use crate::catalog::facts::ComparedWith;
use std::collections::HashSet;

#[test]
fn the_counts_in_both_readmes_are_current() {
    let (online, classic): (Vec<_>, Vec<_>) =
        built_in().into_iter().partition(|problem| problem.judge.exists);
    let judges = HashSet::<_>::from_iter(online.iter().map(|problem| problem.judge.name));
    let mut counts = vec![online.len(), judges.len(), classic.len()];
    for kind in [ComparedWith::JudgesData, ComparedWith::PublicSolution, ComparedWith::Statement] {
        counts.push(online.iter().filter(|problem| problem.facts.compared_with == kind).count());
    }
    let parts = Vec::from_iter(counts.iter().map(usize::to_string));
    assert_parts_current("README.md", &parts);
    assert_parts_current("docs/README.zh-CN.md", &parts);
}
