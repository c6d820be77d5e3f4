// Baekjoon 12906: 새로운 하노이 탑
// https://www.acmicpc.net/problem/12906
//
// A position is three piles of letters, and the goal is one known position. A breadth-first search
// (BFS) finds the shortest way. Every move can be undone, so this one searches from the start and
// from the goal at once. That visits far fewer positions.
use std::collections::HashSet;
use std::io::{self, Read};
use std::mem::swap;

/// The letters on each peg, from the bottom up.
type Position = [String; 3];

fn neighbours(position: &Position) -> Vec<Position> {
    let mut found = Vec::new();
    for from in 0..3 {
        for to in (0..3).filter(|&to| to != from) {
            let mut after = position.clone();
            if let Some(letter) = after[from].pop() {
                after[to].push(letter);
                found.push(after);
            }
        }
    }
    found
}

pub fn fewest_moves(start: Position) -> u32 {
    let mut goal = Position::default();
    for letter in start.concat().bytes() {
        goal[usize::from(letter - b'A')].push(char::from(letter));
    }
    let mut frontier = vec![start];
    let mut other_frontier = vec![goal];
    let mut seen: HashSet<Position> = frontier.iter().cloned().collect();
    let mut other_seen: HashSet<Position> = other_frontier.iter().cloned().collect();
    let mut moves = 0;
    while seen.is_disjoint(&other_seen) {
        frontier = frontier.iter().flat_map(neighbours).collect();
        frontier.retain(|position| seen.insert(position.clone())); // keeps only the new ones
        moves += 1;
        // The two searches take turns.
        swap(&mut frontier, &mut other_frontier);
        swap(&mut seen, &mut other_seen);
    }
    moves
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut start = Position::default();
    for pile in &mut start {
        // No word follows a 0.
        if words.next().unwrap() != "0" {
            *pile = words.next().unwrap().to_string();
        }
    }
    println!("{}", fewest_moves(start));
}
