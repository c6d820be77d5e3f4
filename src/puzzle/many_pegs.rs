//! Frame-Stewart counts for four pegs.
//!
//! Park some small disks on a spare peg using all four, carry the others on three pegs, and fetch
//! the small ones back. With the best split, one more disk costs 1 more move once, then 2 more
//! twice, 4 more three times, and so on: the step 2^k comes k + 1 times in a row.

/// The most disks whose four-peg count fits a `u128`.
pub const MAX_FOUR_PEG_DISKS: u32 = 7388;

/// How many of `disks` disks cost 1, 2, 4, 8 ... moves each. About sqrt(2 disks) items.
pub fn runs(disks: u32) -> impl Iterator<Item = u32> {
    let lengths = (1..).scan(disks, |left, full: u32| {
        let length = full.min(*left);
        *left -= length;
        Some(length)
    });
    lengths.take_while(|&length| length > 0)
}

/// The fewest moves on four pegs. Panics above [`MAX_FOUR_PEG_DISKS`] disks.
///
/// ```
/// assert_eq!(hanoi::many_pegs::four_peg_moves(4), 1 + 2 + 2 + 4);
/// ```
pub fn four_peg_moves(disks: u32) -> u128 {
    assert!(disks <= MAX_FOUR_PEG_DISKS, "too many disks to count");
    runs(disks).enumerate().map(|(k, length)| u128::from(length) << k).sum()
}

/// The fewest moves on four pegs, modulo `modulus`, in about sqrt(2 disks) steps. Panics if that is 0.
pub fn four_peg_moves_modulo(disks: u32, modulus: u32) -> u64 {
    assert!(modulus > 0, "the modulus must not be 0");
    let modulus = u64::from(modulus);
    let mut moves = 0;
    let mut step = 1;
    for length in runs(disks) {
        moves = (moves + u64::from(length) * step) % modulus;
        step = step * 2 % modulus;
    }
    moves
}
