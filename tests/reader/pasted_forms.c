/* Boards as programs print them, and as people paste them. */
#include "nqueens.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static void expect_board(const char *const texts[], size_t count, nqueens_board expected)
{
    for (size_t i = 0; i < count; i++) {
        nqueens_board board = {0};
        nqueens_error error = {""};
        cr_expect_eq(nqueens_board_parse(texts[i], strlen(texts[i]), -1, &board, &error),
                     NQUEENS_OK, "%s\nin:\n%s", error.message, texts[i]);
        cr_expect_arr_eq(&board, &expected, sizeof board, "%s", texts[i]);
    }
}

static const nqueens_board SOLVED = {4, .queens = {2, 8, 1, 4}};

Test(pasted_forms, lists_of_columns)
{
    static const char *const texts[] = {
        "2 4 1 3",
        "1;3;0;2;\r\n",
        "\xef\xbb\xbf{2\t4\t1\t3}",
        "array([1, 3,\n       0, 2], dtype=int8)",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
        "[1. 3. 0. 2.]",
        "2.000000e+00\n4.000000e+00\n1.000000e+00\n3.000000e+00\n",
        "['2', '4', '1', '3']",
        "[\n  2,\n  4,\n  1,\n  3\n]\n",
        "{\"n\": 4, \"solution\": [2, 4, 1, 3], \"valid\": true}",
        "{\n \"n\": 4,\n \"solution\": [2, 4, 1, 3],\n \"valid\": true\n}",
        "[[1,3,0,2]]",
        "4\n2 4 1 3\n",
        "2 4\n1 3\n",
        "[1] 2 4 1 3",
        "Exported 2027-01-05 12:30,,,\n4 x 4,,,\n,,,\n2E+00,4E+00,1E+00,3E+00\n",
        "q = [2, 4, 1, 3];\n----------\n==========\n",
        "The first solution is: 2 4 1 3\nTime: 0.01 s\n",
        "In [3]: solve(4)\nOut[3]: (1, 3, 0, 2)\n",
        "```c\nint queens[4] = {1, 3, 0, 2};\n```\n",
    };
    expect_board(texts, COUNT(texts), SOLVED);
}

Test(pasted_forms, brackets_and_quotes_only_delimit)
{
    static const char *const texts[] = {
        "[['.Q..', '...Q', 'Q...', '..Q.']]",
        "[\"0100\", \"0001\", \"1000\", \"0010\"]",
        "[['' 'Q' '' '']\n ['' '' '' 'Q']\n ['Q' ' ' ' ' ' ']\n [' ' ' ' 'Q' ' ']]",
        "array([[0., 1.,\n 0., -0.],\n [0., 0.,\n 0., 1.],\n [1., 0., 0., 0.], [0., 0., 1., 0.]])",
        ("[[False True False False] [False False False True]\n"
         " [True False False False] [False False True False]]"),
        "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]\n",
        "'.Q..\\n...Q\\nQ...\\n..Q.'",
        "board = \"\"\"\n.Q..\n...Q\nQ...\n..Q.\n\"\"\"\n",
        "Nauck's board (a small one)\n[.Q..] the top\n[...Q]\n[Q...]\n[..Q.]\n",
        "[\".\\u265b\\u00b7.\", \"...\\u265B\", \"\\u2655...\", \"..Q.\"]",
    };
    expect_board(texts, COUNT(texts), SOLVED);
}

Test(pasted_forms, a_rule_or_a_label_is_not_a_square)
{
    static const char *const texts[] = {
        ",0,1,2,3\n3,0,1,0,0\n0,0,0,0,1\n2,1,0,0,0\n1,0,0,1,0\n",
        ";0;1;2;3\n0;0,0;1,0;0,0;0,0\n1;0,0;0,0;0,0;1,0\n2;1,0;0,0;0,0;0,0\n3;0,0;0,0;1,0;0,0\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",,Q,,\n\"2\",,,,Q\n\"3\",Q,,,\n\"4\",,,Q,\n",
        "\t1\t2\t3\t4\nrow1\t\tQ\t\t\nrow2\t\t\t\tQ\nrow3\tQ\t\t\t\nrow4\t\t\tQ\t\n",
        "  a b c d\n4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d\n",
        " 1234\nA.Q..\nB...Q\nCQ...\nD..Q.\n 1234\n",
        "Row 0: 0100\nRow 1: 0001\nRow 2: 1000\nRow 3: 0010\nFound 1 solution\n",
        "     [,1] [,2] [,3] [,4]\n[1,] 0 1 0 0\n[2,] 0 0 0 1\n[3,] 1 0 0 0\n[4,] 0 0 1 0\n",
        " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|\n",
        "|a|b|c|d|\n|-|-|-|-|\n|-|Q|-|-|\n|-|-|-|Q|\n|Q|-|-|-|\n|-|-|Q|-|\n",
        "| | | | |\n|---|---|---|---|\n| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |\n",
        "| |Q| | |\n|:-:|:-:|:-:|:-:|\n| | | |Q|\n|Q| | | |\n| | |Q| |\n",
        ("| | **a** | **b** | **c** | **d** |\n|-|-|-|-|-|\n| Row 1 | | **Q** | | |\n"
         "| Row 2 | | | | Q |\n| Row 3 | Q | | | |\n| Row 4 | | | Q | |\n"),
        " |a|b|c|d\n-+-+-+-+-\n4| |Q| |\n3| | | |Q\n2|Q| | |\n1| | |Q|\n",
        "┌─┬─┬─┬─┐\n│ │♕│ │ │\n├─┼─┼─┼─┤\n│ │ │ │♕│\n│♕│ │ │ │\n│ │ │♕│ │\n└─┴─┴─┴─┘\n",
        "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜\n",
        ".Q..\n…Q\nQ…\n..Q.\n",
    };
    expect_board(texts, COUNT(texts), SOLVED);
}

Test(pasted_forms, rows_with_no_queen_keep_their_place)
{
    static const char *const texts[] = {
        "['---', '-Q#', '---']",
        "+---+\n|---|\n|-Q#|\n|---|\n+---+\n",
        "| | | |\n|---|---|---|\n| |Q|#|\n| | | |\n",
        ",0,1,2\nrow0,,,\nrow1,,Q,#\nrow2,,,\n",
        "Queens,,,\n,,,\n,a,b,c\n3,,,\n2,,Q,#\n,,,\n1,,,\n",
        "|1|2|3|\n|---|---|---|\n| | | |\n| |Q|#|\n| | | |\n",
        "0,1,2\n0,0,0\n0,1,#\n0,0,0\n",
        "| |a|b|c|\n|-|-|-|-|\n|3|-|-|-|\n|2|-|Q|#|\n|1|-|-|-|\n",
        "3 - - - 3\n2 - Q # 2\n1 - - - 1\n",
    };
    expect_board(texts, COUNT(texts), (nqueens_board){3, .queens = {0, 2}, .blocked = {0, 4}});
}

Test(pasted_forms, the_smallest_boards)
{
    static const char *const full[] = {"Q", "1", "[1]", "[0]", "(0,)", "[['Q']]", ",0\n0,1.0\n"};
    expect_board(full, COUNT(full), (nqueens_board){1, .queens = {1}});
    static const char *const two[] = {"2 1", "1 0", "[[0,1],[1,0]]", ",0,1\n0,0.0,1.0\n1,1.0,0.0"};
    expect_board(two, COUNT(two), (nqueens_board){2, .queens = {2, 1}});
}

/* Each looks like a pasted form, but is a plain grid as it stands, as it was to release 1.0.0. */
Test(pasted_forms, a_plain_grid_comes_first)
{
    static const char *const one[] = {"0", "2\n3\n0\n"};
    expect_board(one, COUNT(one), (nqueens_board){.n = 1});
    static const char *const three[] = {",0,1\n0,0,0\n1,0,0\n", "[2,4,1,3]\n..Q\n...\nQ..\n"};
    expect_board(three, COUNT(three), (nqueens_board){3, .queens = {4, 0, 1}});
    static const char *const stars[] = {".*..\n...*\n*...\n...*\n",
                                        "['.*..','...*','#...','...*']"};
    expect_board(stars, COUNT(stars), (nqueens_board){4, .blocked = {2, 8, 1, 8}});
    expect_board(&(const char *){"*"}, 1, (nqueens_board){1, .blocked = {1}});
}

Test(pasted_forms, wide_margins_make_a_large_board_only_if_n_says_so)
{
    enum { N = 40 };
    char text[N * N + 1] = "";
    for (int i = 0; i < N * N; i++)
        text[i] = i % N == N - 1 ? '\n' : ',';
    text[N * N - 1] = '.';
    expect_board(&(const char *){text}, 1, (nqueens_board){.n = 1});
    nqueens_grid *grid = NULL;
    cr_expect_eq(nqueens_grid_parse(text, strlen(text), N, &grid, NULL), NQUEENS_OK);
    nqueens_grid_free(grid);
}

Test(pasted_forms, what_is_doubtful_is_refused)
{
    static const char *const refusals[][2] = {
        {".*..\n...*\n*...\n..*.\n", "write Q for a queen, or # for a blocked square"},
        {"0 2 4 1", "column 5: a list of 4 columns counts from 0 to 3 or from 1 to 4"},
        {"2 9 1 3", "column 3: this column is outside the board"},
        {"2 99999999999999999999 1 3", "column 3: this column is outside the board"},
        {"[1, -1, 0, 2]", "column 5: this is not a column number"},
        {"2.5 4 1 3", "column 1: this is not a column number"},
        {"2,,1,3", "column 2: a column is missing"},
        {"0 1 0 0 0 0 1 0 0", "a list of 9 columns, or a 3 by 3 grid"},
        {"2 4 1 3\r\n3 1 4 2\r\n", "line 2, column 1: this is a second board"},
        {"[(0, 1), (1, 3), (2, 0), (3, 2)]", "a second board"},
        {"[[0,0,1],[1,0,0]]", "the grid is not square"},
        {"['♛··', '·X·', '···']", "line 1, column 11: ambiguous mark 'X'"},
        {"[[0,0.5],[1,0]]", "unknown mark '5'"},
        {"□■□□\n□□□■\n■□□□\n□□■□\n", "they could be queens or blocked squares"},
        {"+-+-+\n|Q| |\n| | | |\n+-+-+", "line 3, column 6: this row's width is 3"},
        {"E Q B\nB E E\nE B E\n", "unknown mark 'E'"},
        {"[]", "unknown mark '['"},
    };
    for (size_t i = 0; i < COUNT(refusals); i++) {
        nqueens_grid *grid = NULL;
        nqueens_error error = {""};
        const char *text = refusals[i][0];
        cr_expect_eq(nqueens_grid_parse(text, strlen(text), -1, &grid, &error), NQUEENS_INVALID,
                     "%s", text);
        cr_expect(strstr(error.message, refusals[i][1]), "'%s' for:\n%s", error.message, text);
        cr_expect_null(grid);
    }
}

/* Runs of empty squares, of every length and at every place in a word. */
static int square_at(int row, int column)
{
    return column == row * 7 % 131 ? 1 : column == row * row % 150 ? 2 : 0;
}

static size_t draw(char *text, int n, const char *const style[4], bool labelled)
{
    char *to = text;
    for (int row = 0; row < n; row++) {
        to += labelled ? sprintf(to, "%d%s", row, style[3]) : 0;
        for (int column = 0; column < n; column++)
            to += sprintf(to, "%s%s", style[square_at(row, column)],
                          column + 1 < n ? style[3] : "\n");
    }
    return (size_t)(to - text);
}

Test(pasted_forms, large_grids_keep_every_square)
{
    enum { N = 130 };
    static const char *const styles[][4] = {
        {".", "Q", "#", ""},      {".", "Q", "#", " "}, {"", "Q", "#", ","},
        {"0.0", "1.0", "#", ","}, {"·", "♛", "*", " "}, {"0", "1", "#", ", "},
    };
    static char text[N * N * 5];
    for (size_t i = 0; i < 2 * COUNT(styles) - 1; i++) {
        const bool labelled = i % 2 == 0 && i > 0;
        const size_t size = draw(text, N, styles[(i + 1) / 2], labelled);
        nqueens_grid *grid = NULL;
        nqueens_error error;
        cr_assert_eq(nqueens_grid_parse(text, size, -1, &grid, &error), NQUEENS_OK, "%zu: %s", i,
                     error.message);
        cr_assert_eq(nqueens_grid_size(grid), N);
        int wrong = 0;
        for (int place = 0; place < N * N; place++) {
            const nqueens_square square = {place / N, place % N};
            wrong += square_at(square.row, square.column) !=
                     nqueens_grid_has(grid, square, NQUEENS_QUEEN) +
                         2 * nqueens_grid_has(grid, square, NQUEENS_BLOCKED);
        }
        cr_expect_eq(wrong, 0, "style %zu", i);
        nqueens_grid_free(grid);
        cr_expect_eq(nqueens_board_parse(text, size, -1, &(nqueens_board){0}, NULL),
                     NQUEENS_INVALID);
    }
}
