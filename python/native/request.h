/* One call of the library: its arguments, its callbacks into Python, and its failure. */
#ifndef NQUEENS_PYTHON_REQUEST_H
#define NQUEENS_PYTHON_REQUEST_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "nqueens.h"

/* It points into itself, and borrows from the arguments that it was read from. */
typedef struct request {
    int n;
    nqueens_kind kind;
    nqueens_options options;
    const char *like;
    const nqueens_grid *grid; /* or NULL */
    nqueens_board board;
    PyObject *progress; /* or NULL */
    PyObject *paths;    /* a tuple of the files to merge, or NULL */

    PyThreadState *thread; /* while the interpreter's lock is released */
    bool raised;           /* by a signal handler, or by `progress` */
    nqueens_error error;
} request;

extern PyObject *check_failed_error;

/* Every function here that returns false or NULL has set a Python exception. */

bool request_read(request *self, PyObject *arguments, PyObject *keywords);

/* Passes the grid, if there is one, as the option `board`. */
bool request_use_board(request *self);

/* Other Python threads run between these two, which go around the library's call. */
void request_begin(request *self);
bool request_end(request *self, nqueens_status status);

/* NQUEENS_NO_SOLUTION is an answer, and not a failure. */
bool status_accept(nqueens_status status, const nqueens_error *error);

/* Takes over the grid. */
PyObject *grid_wrap(nqueens_grid *grid);

/* A converter for the format "O&". None gives NULL. */
int grid_unwrap(PyObject *object, void *grid);

#endif
