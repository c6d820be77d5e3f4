// Codeforces 2073D: Tower of Hanoi
// https://codeforces.com/contest/2073/problem/D
//
// For one question, go from disk r down to disk l with a target rod, which is rod 1 at first. A
// disk that is not on the target moves once, and the s smaller disks of the range then follow it in
// 2^s - 1 moves. Together that is 2^s moves. So each disk gives one bit of the answer: 1 if it is
// not on the target. In that case, the spare rod becomes the target of the smaller disks.
//
// So a range of disks acts like a function: it takes a target, and gives a number of moves and the
// next target. There are three rods, so store all three results. Two neighbouring ranges can be
// joined into one, so a segment tree handles each change and each question in O(log n).
#include <iostream>
#include <vector>
using namespace std;

const long long MOD = 998244353;

// The rods are 0, 1 and 2. A new node stands for a range without disks.
struct Node {
    long long power = 1; // 2^(number of disks)
    long long moves[3] = {0, 0, 0};
    int next_target[3] = {0, 1, 2};
};

Node leaf(int rod) {
    Node node;
    node.power = 2;
    for (int target = 0; target < 3; target++) {
        node.moves[target] = rod != target;
        // The rods are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - rod - target` is the remaining rod.
        node.next_target[target] = rod == target ? target : 3 - rod - target;
    }
    return node;
}

// The larger disks come first, and give the higher bits.
Node combine(const Node &smaller, const Node &larger) {
    Node node;
    node.power = smaller.power * larger.power % MOD;
    for (int target = 0; target < 3; target++) {
        int passed = larger.next_target[target];
        node.moves[target] = (larger.moves[target] * smaller.power + smaller.moves[passed]) % MOD;
        node.next_target[target] = smaller.next_target[passed];
    }
    return node;
}

// Node i has the children 2i and 2i + 1. Disk d is the leaf n + d - 1.
int n;
vector<Node> tree;

void update(int disk, int rod) {
    int i = n + disk - 1;
    tree[i] = leaf(rod);
    for (i /= 2; i >= 1; i /= 2) tree[i] = combine(tree[2 * i], tree[2 * i + 1]);
}

Node query(int first, int last) {
    Node smaller, larger;
    for (int l = n + first - 1, r = n + last; l < r; l /= 2, r /= 2) {
        if (l % 2 == 1) smaller = combine(smaller, tree[l++]);
        if (r % 2 == 1) larger = combine(tree[--r], larger);
    }
    return combine(smaller, larger);
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    cin.tie(nullptr);
    int q;
    cin >> n >> q;
    tree.resize(2 * n);
    for (int i = n; i < 2 * n; i++) {
        int rod;
        cin >> rod;
        tree[i] = leaf(rod - 1);
    }
    for (int i = n - 1; i >= 1; i--) tree[i] = combine(tree[2 * i], tree[2 * i + 1]);

    while (q--) {
        char kind;
        int x, y;
        cin >> kind >> x >> y;
        if (kind == 'c') {
            update(x, y - 1);
        } else {
            cout << query(x, y).moves[0] << '\n';
        }
    }
}
