//! Every solution prints its samples, to the byte.

use crate::support::{assert_passes_samples, binary, entries, problems, root, samples};

#[test]
fn every_binary_prints_its_samples() {
    for problem in problems() {
        assert_passes_samples(&binary(&problem), &problem);
    }
}

#[test]
fn sample_folders_hold_pairs_and_nothing_else() {
    for problem in problems() {
        let pairs =
            samples(&problem).into_iter().flat_map(|i| [i.clone(), i.with_extension("out")]);
        assert_eq!(entries(&root().join("samples").join(&problem)), pairs.collect::<Vec<_>>());
    }
}
