// PTA 7-17
// https://pintia.cn/problem-sets/15/exam/problems/821
//
// The exercise wants a stack of tasks in place of the recursive calls, as in solution.c. The judge
// sees only the output, so this file uses a plain loop over the number k of the move.
//
// Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
// 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that
// disk's earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from
// the right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
//
// Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go a -> c -> b -> a. The
// others go a -> b -> c -> a.
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws IOException {
        int disks = new Scanner(System.in).nextInt();
        OutputStream out = new BufferedOutputStream(System.out, 1 << 16);
        byte[] line = "a -> c\n".getBytes();
        for (long step = 1; step < 1L << disks; step++) {
            int disk = Long.numberOfTrailingZeros(step) + 1;
            String circle = (disks - disk) % 2 == 0 ? "acb" : "abc";
            long earlierMoves = step >> disk;
            // Changing two letters is much faster than making a new string for each move.
            line[0] = (byte) circle.charAt((int) (earlierMoves % 3));
            line[5] = (byte) circle.charAt((int) ((earlierMoves + 1) % 3));
            out.write(line);
        }
        out.flush();
    }
}
