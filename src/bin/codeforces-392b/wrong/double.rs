//! Adds the costs in doubles.
//!
//! Verdict: wrong answer
//! Report: more digits than a `double` holds

use crate::support::numbers;

pub fn main() {
    let price = numbers::<f64>();
    let mut cost = [[0.0; 3]; 3];
    for _ in 0..price[9] as u32 {
        let old = cost;
        for (a, b, c) in [(0, 1, 2), (0, 2, 1), (1, 0, 2), (1, 2, 0), (2, 0, 1), (2, 1, 0)] {
            let detour = 2.0 * old[a][b] + old[b][a] + price[3 * a + c] + price[3 * c + b];
            cost[a][b] = detour.min(old[a][c] + price[3 * a + b] + old[c][b]);
        }
    }
    println!("{:.0}", cost[0][2]);
}
