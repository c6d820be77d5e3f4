// Programmers 12946
// https://school.programmers.co.kr/learn/courses/30/lessons/12946
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[][] solution(int n) {
        List<int[]> moves = new ArrayList<>();
        carry(n, 1, 3, 2, moves);
        return moves.toArray(new int[0][]);
    }

    private void carry(int n, int from, int to, int spare, List<int[]> moves) {
        if (n == 0) return;
        carry(n - 1, from, spare, to, moves);
        moves.add(new int[] {from, to});
        carry(n - 1, spare, to, from, moves);
    }
}
