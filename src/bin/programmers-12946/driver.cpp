// Calls the function as the site does. The answer goes to a file, apart from what it prints.

// It comes first, because the site supplies no headers.
#define main own_main  // the solution may have one, for tests at home
#include "solution.cpp"
#undef main

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> moves = solution(n);
    std::ofstream out(std::getenv("OUTPUT_PATH"));
    out << '[';
    for (std::size_t i = 0; i < moves.size(); i++) {
        out << (i > 0 ? ",[" : "[");
        for (std::size_t j = 0; j < moves[i].size(); j++) out << (j > 0 ? "," : "") << moves[i][j];
        out << ']';
    }
    out << "]\n";
}
