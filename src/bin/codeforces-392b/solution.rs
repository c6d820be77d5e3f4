// Codeforces 392B: Tower of Hanoi
// https://codeforces.com/problemset/problem/392/B
//
// cost[a][b] is the least cost of carrying the disks so far from rod a to rod b. Add one disk at a
// time, and let c be the spare rod. The largest disk goes straight from a to b, while the others
// travel twice. Or it goes by way of c, while the others travel three times. Take the cheaper plan.
use std::io::{self, Read};

const ROUTES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

pub fn least_cost(price: &[[u128; 3]; 3], disks: u32) -> u128 {
    let mut cost = [[0; 3]; 3];
    for _ in 0..disks {
        let smaller = cost;
        for &(a, b) in &ROUTES {
            // The rods are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - a - b` is the remaining rod.
            let c = 3 - a - b;
            let straight = smaller[a][c] + price[a][b] + smaller[c][b];
            let detour = 2 * smaller[a][b] + smaller[b][a] + price[a][c] + price[c][b];
            cost[a][b] = straight.min(detour);
        }
    }
    cost[0][2]
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut price = [[0; 3]; 3];
    for entry in price.iter_mut().flatten() {
        *entry = words.next().unwrap().parse().unwrap();
    }
    let disks = words.next().unwrap().parse().unwrap();
    println!("{}", least_cost(&price, disks));
}
