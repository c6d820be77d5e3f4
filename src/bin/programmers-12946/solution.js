// Programmers 12946: 하노이의 탑
// https://school.programmers.co.kr/learn/courses/30/lessons/12946
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
function carry(n, from, to, spare, moves) {
    if (n === 0) return;
    carry(n - 1, from, spare, to, moves);
    moves.push([from, to]);
    carry(n - 1, spare, to, from, moves);
}

function solution(n) {
    const moves = [];
    carry(n, 1, 3, 2, moves);
    return moves;
}
