//! Big unsigned integers, with only the operations in use.

/// The base of `Natural`. It is a power of ten, so that printing needs no conversion.
const BASE: u128 = 1_000_000_000;

/// An unsigned integer of any size.
///
/// ```
/// let moves = hanoi::natural::Natural::power_of_two(70).minus_one();
/// assert_eq!(moves.to_string(), "1180591620717411303423");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Natural {
    /// Least significant first, with no zero at the end.
    limbs: Vec<u32>,
}

impl Natural {
    /// 2^exponent, by repeated squaring. It takes O(d^2) for a result of d digits.
    pub fn power_of_two(exponent: u32) -> Natural {
        if exponent < 64 {
            return Natural::from(1 << exponent);
        }
        let square = Natural::power_of_two(exponent / 2).squared();
        match exponent % 2 {
            0 => square,
            _ => &square + &square,
        }
    }

    /// This number minus one. Zero stays zero.
    pub fn minus_one(mut self) -> Natural {
        for limb in &mut self.limbs {
            if *limb > 0 {
                *limb -= 1;
                break;
            }
            *limb = BASE as u32 - 1;
        }
        Natural::from_columns(self.limbs.into_iter().map(u128::from))
    }

    fn squared(&self) -> Natural {
        let count = self.limbs.len();
        Natural::from_columns((0..2 * count).map(|column| {
            let factors = &self.limbs[(column + 1).saturating_sub(count)..count.min(column + 1)];
            let pairs = factors.iter().zip(factors.iter().rev());
            let products = pairs.map(|(&a, &b)| u64::from(a) * u64::from(b));
            products.map(u128::from).sum()
        }))
    }

    /// The sum of each column times its power of the base.
    fn from_columns(columns: impl Iterator<Item = u128>) -> Natural {
        let mut limbs = Vec::new();
        let mut carry = 0;
        for column in columns {
            carry += column;
            limbs.push((carry % BASE) as u32);
            carry /= BASE;
        }
        while carry > 0 {
            limbs.push((carry % BASE) as u32);
            carry /= BASE;
        }
        while limbs.last() == Some(&0) {
            limbs.pop();
        }
        Natural { limbs }
    }

    fn column(&self, index: usize) -> u128 {
        self.limbs.get(index).map_or(0, |&limb| limb.into())
    }
}

impl From<u64> for Natural {
    fn from(value: u64) -> Natural {
        Natural::from_columns(std::iter::once(value.into()))
    }
}

impl std::ops::Add for &Natural {
    type Output = Natural;

    fn add(self, other: &Natural) -> Natural {
        let count = self.limbs.len().max(other.limbs.len());
        let sums = (0..count).map(|index| self.column(index) + other.column(index));
        Natural::from_columns(sums)
    }
}

impl std::fmt::Display for Natural {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut limbs = self.limbs.iter().rev();
        write!(f, "{}", limbs.next().unwrap_or(&0))?;
        limbs.try_for_each(|limb| write!(f, "{:09}", limb))
    }
}
