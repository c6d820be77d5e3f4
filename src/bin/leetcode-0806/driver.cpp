#include "hanoi_harness.h"

void hanoi_call(int *hanoi_disks, int hanoi_count) {
    vector<int> hanoi_lists[3];
    hanoi_lists[0].assign(hanoi_disks, hanoi_disks + hanoi_count);
    Solution().hanota(hanoi_lists[0], hanoi_lists[1], hanoi_lists[2]);
    hanoi_json(hanoi_lists[2]);
    hanoi_note("lists");
    for (const vector<int> &hanoi_list : hanoi_lists) {
        hanoi_text("\t");
        hanoi_json(hanoi_list);
    }
}
