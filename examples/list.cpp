// Prints every solution in chess notation: list N
#include <nqueens.h>

#include <cstdlib>
#include <iostream>

int main(int argc, char **argv)
{
    const int size = argc > 1 ? static_cast<int>(std::strtol(argv[1], nullptr, 10)) : 8;
    nqueens_options options{};
    options.context = &std::cout;

    // An exception must not leave a callback: to stop, return false.
    const auto print = [](const int *columns, int n, void *context) {
        auto &out = *static_cast<std::ostream *>(context);
        for (int row = 0; row < n; row++)
            out << static_cast<char>('a' + columns[row]) << row + 1 << (row + 1 < n ? ' ' : '\n');
        return out.good();
    };

    nqueens_error error;
    if (nqueens_list(size, &options, print, &error) != NQUEENS_OK) {
        std::cerr << error.message << '\n';
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
