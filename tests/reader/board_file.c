#include "nqueens.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static nqueens_status parse(const char *text, int n, nqueens_board *board, nqueens_error *error)
{
    return nqueens_board_parse(text, strlen(text), n, board, error);
}

Test(board_file, every_spelling_gives_the_same_board)
{
    static const char *const spellings[] = {
        ". Q . .\n. . . .\n# . . .\n. . . #\n",
        ".q..\n....\n*...\n...*",
        "0 1 0 0\r\n0 0 0 0\r\n# 0 0 0\r\n0 0 0 #\r\n",
        "-Q--\r____\r#---\r---#\r",
        "\xef\xbb\xbf,Q,,\r\n,,,\r\n#,,,\r\n,,,#\r\n",
        ";Q;;\n;;;\n#;;;\n;;;#\n",
        "\tQ\t\t\n\t\t\t\n#\t\t\t\n\t\t\t#\n",
        " |Q| | \n | | | \n#| | | \n | | |#\n",
        "| |Q| | |\n| | | | |\n|#| | | |\n| | | |#|\n",
        "| . | Q | . | . |\n| . | . | . | . |\n| # | . | . | . |\n| . | . | . | # |\n",
        "\"\",\"Q\",\"\",\"\"\n\"\",\"\",\"\",\"\"\n\"#\",\"\",\"\",\"\"\n\"\",\"\",\"\",\"#\"\n",
        ".,\tQ,\t.,\t.\n., ., ., .\n#, ., ., .\n., ., ., #\n",
        ".,Q,.,.\n,,,\n#,.,.,.\n.,.,.,#\n",
        ".,Q,.,.,\n.,.,.,.,\n#,.,.,.,\n.,.,.,#,\n",
        "\t. Q . .\n\t. . . .\t\n\t# . . .\n\t. . . #\n\t\n",
        "\n\n  .Q..  \n\n....\n   \n#...\n...#\n\n",
        ".\xc2\xa0Q . .\n. . . .\n# . . .\n. . . #\n",
        "Puzzle 1: four queens\n\n.Q..\n....\n#...\n...#\n",
        "# Ein R\xc3\xa4tsel\nN=4\n4x4\n4\n.Q..\n....\n#...\n...#\n",
        "a b c d\n. Q . .\n. . . .\n# . . .\n. . . #\n",
        "1,2,3,4\n,Q,,\n,,,\n#,,,\n,,,#\n",
        "My board,,,\n,Q,,\n,,,\n#,,,\n,,,#\n",
        "My board,,,\n,,,\n.,Q,.,.\n.,.,.,.\n#,.,.,.\n.,.,.,#\n",
        "```text\n.Q..\n....\n#...\n...#\n```\n",
        "My board\n--------\n.Q..\n....\n#...\n...#\n",
    };
    const nqueens_board expected = {4, .queens = {2}, .blocked = {0, 0, 1, 8}};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        for (int n = -1; n <= 4; n += 5) {
            nqueens_board board;
            nqueens_error error = {""};
            cr_assert_eq(parse(spellings[i], n, &board, &error), NQUEENS_OK, "%s\nin:\n%s",
                         error.message, spellings[i]);
            cr_assert_arr_eq(&board, &expected, sizeof board, "%s", spellings[i]);
        }
}

Test(board_file, refusals_name_the_place_and_the_cause)
{
    static const char *const refusals[][2] = {
        {"", "it is empty"},
        {"\n \n", "there is no board in it"},
        {"\xef\xbb\xbf", "there is no board in it"},
        {"Q..\n..\n...\n", "line 2, column 3: this row's width is 2, but the first row's is 3"},
        {"Q . .\r\n. . . .\r\n. . .\r\n", "line 2, column 7: this row's width is 4"},
        {"Q..\n...\n", "line 2, column 4: the grid is not square: its width is 3, its height 2"},
        {"Q.\n..\n\n.Q\n..\n", "line 4, column 1: this is a second board"},
        {"Q.\n..\nNext\n.Q\n..\n", "line 4, column 1: this is a second board"},
        {"...\n.X.\n...\n", "line 2, column 2: ambiguous mark 'X'"},
        {". x .\n. . .\n. . .\n", "line 1, column 3: ambiguous mark 'x'"},
        {"X..\n...\n...\n...\n", "line 1, column 1: ambiguous mark 'X'"},
        {"XXX\n...\n...\n", "line 1, column 1: ambiguous mark 'X'"},
        {"Title\n.X\nX.\n", "line 2, column 2: ambiguous mark 'X'"},
        {"..\n\xc2\xa0.\xe2\x99\x9c\n", "line 2, column 3: unknown mark;"},
        {"0,NaN,0\n0,0,0\n0,0,0\n", "line 1, column 3: unknown mark 'N'"},
        {"Q,,\n,,\n,,\n,,\n", "line 4, column 1: this is a second board, or a row too many"},
        {"Q,,\n,Q,\n", "line 2, column 4: the grid is not square"},
        {"Title,,\n,,\nQ,,\n,,Q\n,,\n",
         "line 5, column 1: this is a second board, or a row too many"},
        {"..\n.\x01\n", "line 2, column 2: binary data"},
        {"\xff\xfeQ", "UTF-16"},
    };
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        nqueens_board board;
        nqueens_error error = {""};
        cr_expect_eq(parse(refusals[i][0], -1, &board, &error), NQUEENS_INVALID, "%s",
                     refusals[i][0]);
        cr_expect(strstr(error.message, refusals[i][1]), "'%s' for:\n%s", error.message,
                  refusals[i][0]);
    }
}

Test(board_file, the_size_must_agree_with_n)
{
    nqueens_board board;
    nqueens_error error;
    cr_assert_eq(parse("Title\nQ.\n..\n", 3, &board, &error), NQUEENS_INVALID);
    cr_assert_str_eq(error.message, "line 2, column 1: the board is 2 by 2, but N is 3");
    cr_assert_eq(parse("|Q|.|\n|.|.|\n", 4, &board, NULL), NQUEENS_INVALID);
}

Test(board_file, reads_every_size_under_a_line_that_states_it)
{
    for (int n = 2; n <= NQUEENS_MAX_N; n++) {
        char text[2048];
        int size = snprintf(text, sizeof text, "%d\n", n);
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++)
                text[size++] = column == n - 1 - row ? '1' : '0';
            text[size++] = '\n';
        }
        nqueens_board board;
        cr_assert_eq(nqueens_board_parse(text, (size_t)size, n, &board, NULL), NQUEENS_OK, "N=%d",
                     n);
        for (int row = 0; row < n; row++)
            cr_assert_eq(board.queens[row], 1U << (n - 1 - row));
    }
}

Test(board_file, the_first_attacking_pair_is_found)
{
    const struct {
        nqueens_board board;
        nqueens_square pair[2];
    } cases[] = {
        {{5, .queens = {1 << 1, 1 << 3, 1 << 0, 1 << 4, 1 << 2}}, {{0, 1}, {3, 4}}},
        {{8, .queens = {[2] = 0x81}}, {{2, 0}, {2, 7}}},
        {{8, .queens = {[1] = 4, [7] = 4}, .blocked = {[4] = 4}}, {{1, 2}, {7, 2}}},
        {{32, .queens = {[0] = 1U << 31, [31] = 1}}, {{0, 31}, {31, 0}}},
    };
    nqueens_square pair[2];
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert(nqueens_board_attack(&cases[i].board, pair));
        cr_assert_arr_eq(pair, cases[i].pair, sizeof pair, "case %zu", i);
    }
    cr_assert_not(nqueens_board_attack(&(nqueens_board){4, .queens = {2, 8, 1, 4}}, pair));
}
