/* The iterator that nqueens.solutions returns. */
#ifndef NQUEENS_PYTHON_SOLUTIONS_H
#define NQUEENS_PYTHON_SOLUTIONS_H

#include "request.h"

extern PyTypeObject solutions_type;

PyObject *solutions_open(PyObject *module, PyObject *arguments, PyObject *keywords);

#endif
