// GeeksforGeeks: Help the Old Man!!!
// https://www.geeksforgeeks.org/problems/help-the-old-man3848/1
//
// The largest of N plates makes move 2^(N-1). Before that move, the other plates go to the spare
// box. After it, they come from the spare box. So keep only the half that holds move n.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> shiftPile(int N, int n) {
        int from = 1, to = 3, spare = 2;
        int middle = 1 << (N - 1);
        // The site's bounds allow an n after the last move. Then `middle > 1` ends the loop.
        while (n != middle && middle > 1) {
            if (n < middle) {
                swap(to, spare);
            } else {
                swap(from, spare);
                n -= middle;
            }
            middle /= 2;
        }
        return {from, to};
    }
};
