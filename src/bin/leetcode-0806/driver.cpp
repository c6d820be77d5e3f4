// Calls the function as the site does. The answer goes to a file, apart from what it prints.

// The site supplies these.
#include <bits/stdc++.h>
using namespace std;

#define main own_main  // the solution may have one, for tests at home
#include "solution.cpp"
#undef main

int main() {
    string text;
    getline(cin, text, ']');
    for (char &c : text) {
        if (!isdigit(c)) c = ' ';
    }
    istringstream words(text);
    vector<int> a, b, c;
    for (int disk; words >> disk;) a.push_back(disk);

    Solution().hanota(a, b, c);
    if (c.empty()) cerr << "\nhanoi: C is still empty. Take the lists by reference, and change C.\n";
    ofstream out(getenv("OUTPUT_PATH"));
    out << '[';
    for (size_t i = 0; i < c.size(); i++) out << (i > 0 ? "," : "") << c[i];
    out << "]\n";
}
