//! Big numbers against `u128`, and against schoolbook doubling beyond it.

use crate::support::Rng;
use hanoi::natural::Natural;

#[test]
fn powers_and_their_predecessors_equal_u128() {
    for exponent in 0..128 {
        let power = Natural::power_of_two(exponent);
        assert_eq!(power.to_string(), (1u128 << exponent).to_string());
        assert_eq!(power.minus_one().to_string(), ((1u128 << exponent) - 1).to_string());
    }
}

#[test]
fn sums_and_predecessors_equal_u128() {
    let mut rng = Rng(1);
    let mut number = || {
        (rng.below(19) as u64 * 10u64.pow(rng.below(19) as u32)).wrapping_sub(rng.below(2) as u64)
    };
    for _ in 0..5000 {
        let (a, b) = (number(), number());
        let sum = &Natural::from(a) + &Natural::from(b);
        let expected = a as u128 + b as u128;
        assert_eq!(sum.to_string(), expected.to_string());
        assert_eq!(sum.minus_one().to_string(), expected.saturating_sub(1).to_string());
    }
}

#[test]
fn large_powers_equal_doubling_digit_by_digit() {
    let mut digits = vec![1u8];
    for exponent in 0..1500 {
        let expected: String = digits.iter().rev().map(|digit| char::from(b'0' + digit)).collect();
        assert_eq!(Natural::power_of_two(exponent).to_string(), expected);
        let mut carry = 0;
        for digit in &mut digits {
            (carry, *digit) = (*digit / 5, *digit * 2 % 10 + carry);
        }
        digits.extend((carry > 0).then_some(carry));
    }
}
