// PTA 7-17
// https://pintia.cn/problem-sets/15/exam/problems/821
//
// The exercise is about stacks, and our C file shows one. But a loop needs no stack at all. Move k
// takes the disk at the lowest 1 bit of k, and the bits above it count that disk's earlier moves.
// Each disk goes round the pegs in one direction: disks n, n - 2, ... go a, c, b, and the others go
// a, b, c.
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
            int hops = (int) ((step >> disk) % 3);
            // Changing two letters is much faster than making a new string for each move.
            line[0] = (byte) circle.charAt(hops);
            line[5] = (byte) circle.charAt((hops + 1) % 3);
            out.write(line);
        }
        out.flush();
    }
}
