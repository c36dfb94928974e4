/* nqueens._native: the library's calls, with Python's values. The package has already checked the
 * types of the arguments, and _native.pyi lists them. */
#include "request.h"
#include "solutions.h"

typedef PyObject *item_fn(const void *items, int index, int n);

/* A solution may have millions of rows, so it pauses for signals and for other threads. */
static PyObject *tuple_from(const void *items, int n, item_fn *item)
{
    enum { ITEMS_PER_PAUSE = 1 << 20 };
    PyObject *tuple = PyTuple_New(n);
    for (int i = 0; tuple && i < n; i++) {
        const bool pause = (i + 1) % ITEMS_PER_PAUSE == 0;
        if (pause)
            PyEval_RestoreThread(PyEval_SaveThread());
        PyObject *made = pause && PyErr_CheckSignals() < 0 ? NULL : item(items, i, n);
        if (made)
            PyTuple_SET_ITEM(tuple, i, made);
        else
            Py_CLEAR(tuple);
    }
    return tuple;
}

static PyObject *column_at(const void *columns, int index, int n)
{
    (void)n;
    return PyLong_FromLong(((const int *)columns)[index]);
}

static PyObject *number_at(const void *numbers, int index, int n)
{
    (void)n;
    const nqueens_number number = ((const nqueens_number *)numbers)[index];
    char text[NQUEENS_NUMBER_TEXT];
    return number.high ? PyLong_FromString(nqueens_number_text(number, text), NULL, 10)
                       : PyLong_FromUnsignedLongLong(number.low);
}

static PyObject *row_at(const void *answer, int index, int n)
{
    return tuple_from(((const nqueens_answer *)answer)->by_square[index], n, number_at);
}

static PyObject *answer_value(const nqueens_answer *answer, bool unique)
{
    const nqueens_result *result = &answer->result;
    if (unique)
        return number_at(&result->unique, 0, 1);
    if (answer->kind == NQUEENS_KIND_BY_SQUARE)
        return tuple_from(answer, result->n, row_at);
    if (answer->kind == NQUEENS_KIND_BY_FIRST_ROW)
        return tuple_from(result->by_first_row, result->n, number_at);
    return number_at(&result->total, 0, 1);
}

static PyObject *count(PyObject *module, PyObject *arguments, PyObject *keywords)
{
    (void)module;
    request asked;
    if (!request_read(&asked, arguments, keywords) || !request_use_board(&asked))
        return NULL;
    nqueens_answer answer;
    request_begin(&asked);
    const nqueens_status status =
        nqueens_count_kind(asked.kind, asked.like, asked.n, &asked.options, &answer, &asked.error);
    return request_end(&asked, status) ? answer_value(&answer, asked.options.unique) : NULL;
}

static PyObject *merge_paths(request *asked, const char *const paths[], size_t path_count)
{
    nqueens_answer answer;
    request_begin(asked);
    const nqueens_status status =
        nqueens_merge_kind(paths, path_count, &asked->options, &answer, &asked->error);
    return request_end(asked, status) ? answer_value(&answer, asked->options.unique) : NULL;
}

static PyObject *merge(PyObject *module, PyObject *arguments, PyObject *keywords)
{
    (void)module;
    request asked;
    if (!request_read(&asked, arguments, keywords))
        return NULL;
    const Py_ssize_t path_count = PyTuple_GET_SIZE(asked.paths);
    const char **paths = PyMem_Calloc((size_t)path_count, sizeof *paths);
    if (!paths)
        return PyErr_NoMemory();
    bool read = true;
    for (Py_ssize_t i = 0; read && i < path_count; i++)
        read = PyArg_Parse(PyTuple_GET_ITEM(asked.paths, i), "y", &paths[i]);
    PyObject *merged = read ? merge_paths(&asked, paths, (size_t)path_count) : NULL;
    PyMem_Free(paths);
    return merged;
}

static PyObject *estimate(PyObject *module, PyObject *arguments, PyObject *keywords)
{
    (void)module;
    request asked;
    if (!request_read(&asked, arguments, keywords) || !request_use_board(&asked))
        return NULL;
    nqueens_forecast made;
    request_begin(&asked);
    if (!request_end(&asked, nqueens_estimate_kind(asked.kind, asked.n, &asked.options, &made,
                                                   &asked.error)))
        return NULL;
    return Py_BuildValue("dddNKKssi", made.seconds, made.core_seconds, made.margin,
                         PyBool_FromLong(made.at_least), (unsigned long long)made.memory,
                         (unsigned long long)made.least_memory, nqueens_engine_name(made.engine),
                         nqueens_kernel_name(made.kernel), made.threads);
}

static PyObject *solve(PyObject *module, PyObject *arguments, PyObject *keywords)
{
    (void)module;
    request asked;
    if (!request_read(&asked, arguments, keywords))
        return NULL;
    /* The library refuses any other size before it writes a column. */
    const bool possible = asked.n >= 0 && asked.n <= NQUEENS_MAX_SOLVE_N;
    int *columns = PyMem_Calloc(possible ? (size_t)asked.n : 0, sizeof *columns);
    if (!columns)
        return PyErr_NoMemory();
    request_begin(&asked);
    const nqueens_status status =
        asked.grid ? nqueens_grid_solve(asked.grid, &asked.options, columns, &asked.error)
                   : nqueens_solve(asked.n, &asked.options, columns, &asked.error);
    PyObject *solution = NULL;
    /* The formula reports no progress, and a tuple of its size is slow even to allocate. */
    if (request_end(&asked, status) && PyErr_CheckSignals() == 0)
        solution =
            status == NQUEENS_OK ? tuple_from(columns, asked.n, column_at) : Py_BuildValue("");
    PyMem_Free(columns);
    return solution;
}

static PyObject *check(PyObject *module, PyObject *arguments)
{
    (void)module;
    Py_buffer given;
    int is_text = false;
    request asked = {0};
    if (!PyArg_ParseTuple(arguments, "y*pO&", &given, &is_text, grid_unwrap, &asked.grid))
        return NULL;
    const size_t size = (size_t)given.len;
    nqueens_verdict found;
    request_begin(&asked);
    const nqueens_status status =
        is_text
            ? nqueens_check_text(given.buf, size, asked.grid, &found, &asked.error)
            : nqueens_check(given.buf, (int)(size / sizeof(int)), asked.grid, &found, &asked.error);
    const bool judged = request_end(&asked, status);
    PyBuffer_Release(&given);
    if (!judged)
        return NULL;
    return Py_BuildValue("iKKKssKK((ii)(ii))", found.n, (unsigned long long)found.solutions,
                         (unsigned long long)found.valid, (unsigned long long)found.distinct,
                         nqueens_fault_name(found.fault), asked.error.message,
                         (unsigned long long)found.faulty, (unsigned long long)found.repeated,
                         found.squares[0].row, found.squares[0].column, found.squares[1].row,
                         found.squares[1].column);
}

static PyObject *make_grid(PyObject *module, PyObject *arguments)
{
    (void)module;
    const char *text = NULL;
    Py_ssize_t size = 0;
    request asked = {0};
    if (!PyArg_ParseTuple(arguments, "z#i", &text, &size, &asked.n))
        return NULL;
    nqueens_grid *grid = NULL;
    request_begin(&asked);
    const nqueens_status status =
        text ? nqueens_grid_parse(text, (size_t)size, asked.n, &grid, &asked.error)
             : nqueens_grid_new(asked.n, &grid, &asked.error);
    if (!request_end(&asked, status))
        return NULL;
    const int n = nqueens_grid_size(grid);
    return Py_BuildValue("Ni", grid_wrap(grid), n);
}

static PyObject *mark(PyObject *module, PyObject *arguments)
{
    (void)module;
    nqueens_grid *grid = NULL;
    nqueens_square square;
    int blocked = false;
    nqueens_error error;
    if (!PyArg_ParseTuple(arguments, "O&iip", grid_unwrap, &grid, &square.row, &square.column,
                          &blocked))
        return NULL;
    const nqueens_mark chosen = blocked ? NQUEENS_BLOCKED : NQUEENS_QUEEN;
    if (!status_accept(nqueens_grid_mark(grid, square, chosen, &error), &error))
        return NULL;
    Py_RETURN_NONE;
}

static PyObject *names(PyObject *module, PyObject *number)
{
    (void)module;
    int value = 0;
    if (!PyArg_Parse(number, "i", &value))
        return NULL;
    return Py_BuildValue("{szszszsz}", "kind", nqueens_kind_name((nqueens_kind)value), "pin",
                         nqueens_pin_name((nqueens_pin)value), "engine",
                         nqueens_engine_name((nqueens_engine)value), "kernel",
                         nqueens_kernel_name((nqueens_kernel)value));
}

#define WITH_KEYWORDS(function) \
    (PyCFunction)(void (*)(void))(function), METH_VARARGS | METH_KEYWORDS

static PyMethodDef functions[] = {
    {"count", WITH_KEYWORDS(count), NULL},
    {"merge", WITH_KEYWORDS(merge), NULL},
    {"estimate", WITH_KEYWORDS(estimate), NULL},
    {"solve", WITH_KEYWORDS(solve), NULL},
    {"solutions", WITH_KEYWORDS(solutions_open), NULL},
    {"check", check, METH_VARARGS, NULL},
    {"make_grid", make_grid, METH_VARARGS, NULL},
    {"mark", mark, METH_VARARGS, NULL},
    {"names", names, METH_O, NULL},
    {0},
};

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "nqueens._native",
                                     .m_size = -1, .m_methods = functions};
    check_failed_error = PyErr_NewExceptionWithDoc(
        "nqueens.CheckFailedError",
        "Two results that must agree do not, so the hardware or the library is at fault.",
        PyExc_RuntimeError, NULL);
    PyObject *module = check_failed_error ? PyModule_Create(&definition) : NULL;
    if (module && (PyObject_SetAttrString(module, "CheckFailedError", check_failed_error) < 0 ||
                   PyModule_AddType(module, &solutions_type) < 0 ||
                   PyModule_AddStringConstant(module, "VERSION", nqueens_version()) < 0 ||
                   PyModule_AddIntConstant(module, "MAX_SOLVE_N", NQUEENS_MAX_SOLVE_N) < 0))
        Py_CLEAR(module);
    return module;
}
