#include "request.h"

#include <pthread.h>
#include <unistd.h>

static const char GRID_CAPSULE[] = "nqueens.grid";

PyObject *check_failed_error;

static void sleep_forever(void *unused)
{
    (void)unused;
    for (;;)
        pause();
}

/* An interpreter that is exiting ends any thread that asks for its lock. The library's workers
 * still use this thread's stack, so it sleeps until the process ends, as from Python 3.14 on. */
static void enter_python(const request *self)
{
    pthread_cleanup_push(sleep_forever, NULL);
    PyEval_RestoreThread(self->thread);
    pthread_cleanup_pop(false);
}

static bool on_progress(const nqueens_progress *progress, void *context)
{
    request *self = context;
    enter_python(self);
    self->raised = self->raised || PyErr_CheckSignals() < 0;
    if (!self->raised && self->progress) {
        PyObject *ignored = PyObject_CallFunction(self->progress, "ddd", progress->done,
                                                  progress->seconds, progress->seconds_left);
        self->raised = !ignored;
        Py_XDECREF(ignored);
    }
    request_begin(self);
    return !self->raised;
}

/* The message may hold the only copy of the work, so a filter that makes an error of the warning
 * must neither lose it nor stop the count. */
static void on_warning(const char *message, void *context)
{
    enum { USERS_FRAME = 3 }; /* above the public function and its helper */
    request *self = context;
    enter_python(self);
    PyObject *type = NULL, *value = NULL, *traceback = NULL;
    PyErr_Fetch(&type, &value, &traceback);
    if (PyErr_WarnFormat(PyExc_RuntimeWarning, USERS_FRAME, "%s", message) < 0)
        PyErr_WriteUnraisable(NULL);
    PyErr_Restore(type, value, traceback);
    request_begin(self);
}

bool request_read(request *self, PyObject *arguments, PyObject *keywords)
{
    static char *names[] = {"n",      "kind",       "grid",     "threads", "pin",   "engine",
                            "kernel", "memory",     "unique",   "verify",  "shard", "shards",
                            "like",   "checkpoint", "progress", "paths",   NULL};
    *self = (request){.options = {.progress = on_progress, .warning = on_warning, .context = self}};
    nqueens_options *options = &self->options;
    unsigned long long memory = 0;
    int unique = false, verify = false;
    const bool read = PyArg_ParseTupleAndKeywords(
        arguments, keywords, "|iiO&iiiiKppiiyyOO!", names, &self->n, &self->kind, grid_unwrap,
        &self->grid, &options->threads, &options->pin, &options->engine, &options->kernel, &memory,
        &unique, &verify, &options->shard, &options->shards, &self->like, &options->checkpoint,
        &self->progress, &PyTuple_Type, &self->paths);
    options->memory = memory;
    options->unique = unique;
    options->verify = verify;
    return read;
}

bool request_use_board(request *self)
{
    if (!self->grid)
        return true;
    self->options.board = &self->board;
    return status_accept(nqueens_grid_to_board(self->grid, &self->board, &self->error),
                         &self->error);
}

void request_begin(request *self) { self->thread = PyEval_SaveThread(); }

bool request_end(request *self, nqueens_status status)
{
    PyEval_RestoreThread(self->thread);
    return !self->raised && status_accept(status, &self->error);
}

bool status_accept(nqueens_status status, const nqueens_error *error)
{
    if (status == NQUEENS_OK || status == NQUEENS_NO_SOLUTION)
        return true;
    PyObject *type = status == NQUEENS_INVALID        ? PyExc_ValueError
                     : status == NQUEENS_CHECK_FAILED ? check_failed_error
                                                      : PyExc_OSError;
    PyErr_Format(type, "%s", error->message);
    return false;
}

static void grid_release(PyObject *capsule)
{
    nqueens_grid_free(PyCapsule_GetPointer(capsule, GRID_CAPSULE));
}

PyObject *grid_wrap(nqueens_grid *grid)
{
    PyObject *capsule = PyCapsule_New(grid, GRID_CAPSULE, grid_release);
    if (!capsule)
        nqueens_grid_free(grid);
    return capsule;
}

int grid_unwrap(PyObject *object, void *grid)
{
    nqueens_grid *found = object == Py_None ? NULL : PyCapsule_GetPointer(object, GRID_CAPSULE);
    *(nqueens_grid **)grid = found;
    return found || object == Py_None;
}
