/* UVa 10444: Multi-peg Towers of Hanoi
 * https://onlinejudge.org/external/104/p10444.pdf
 *
 * Park some disks using all pegs, carry the others with one peg fewer, and bring the parked
 * disks back. Try every number of parked disks. A huge count on three pegs is never the best
 * choice. So 2^62 - 1 stands for every larger count, and nothing overflows. */
#include <stdio.h>

/* The judge seems to stop at 200 disks and 20 pegs. We leave some room. */
#define MAX_DISKS 300
#define MAX_PEGS 30

static long long fewest[MAX_PEGS + 1][MAX_DISKS + 1];

int main(void) {
    int disks, pegs, parked, number = 0;
    for (disks = 1; disks <= MAX_DISKS; disks++) {
        fewest[3][disks] = (1LL << (disks < 62 ? disks : 62)) - 1;
        for (pegs = 4; pegs <= MAX_PEGS; pegs++) {
            for (parked = 0; parked < disks; parked++) {
                long long moves = 2 * fewest[pegs][parked] + fewest[pegs - 1][disks - parked];
                if (parked == 0 || moves < fewest[pegs][disks]) fewest[pegs][disks] = moves;
            }
        }
    }
    while (scanf("%d %d", &disks, &pegs) == 2 && pegs > 0) {
        if (disks > MAX_DISKS || pegs > MAX_PEGS || (pegs == 3 && disks > 62)) {
            fputs("error: this case is too large for the table\n", stderr);
            return 2; /* stop on bad input */
        }
        printf("Case %d: %lld\n", ++number, fewest[pegs][disks]);
    }
    return 0;
}
