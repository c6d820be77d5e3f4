// Calls the function as the site does. The answer goes to a file, apart from what it prints.

// The site supplies these.
#include <bits/stdc++.h>
using namespace std;

#define main own_main  // the solution may have one, for tests at home
#include "solution.cpp"
#undef main

int main() {
    int n;
    cin >> n;
    vector<string> moves = Solution().towerOfHanoi(n);
    ofstream out(getenv("OUTPUT_PATH"));
    out << '[';
    for (size_t i = 0; i < moves.size(); i++) out << (i > 0 ? "," : "") << '"' << moves[i] << '"';
    out << "]\n";
}
